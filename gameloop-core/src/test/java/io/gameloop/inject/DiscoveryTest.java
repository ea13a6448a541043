package io.gameloop.inject;

import static io.gameloop.GameLoopChannels.UI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.ElementHandle;
import io.gameloop.GameLoopChannels;
import io.gameloop.GameLoopException;
import io.gameloop.GameLoopPriority;
import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.GameSystem;
import io.gameloop.IGameDestroyListener;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameLoop;
import io.gameloop.IGameTickable;
import io.gameloop.Transition;
import io.gameloop.diagnostics.ElementSnapshot;
import io.gameloop.engine.IGamePlugin;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class DiscoveryTest {
  private static final GameSystem HIGH = Urgent.class.getAnnotation(GameSystem.class);
  private static final GameSystem OPTS_OUT = Bullet.class.getAnnotation(GameSystem.class);

  private final List<String> calls = new ArrayList<>();
  private final List<String> log = new ArrayList<>();

  @AutoClose
  private final GameLoop loop =
      new GameLoop(
          GameLoopConfig.defaults().withLogger((level, message, cause) -> log.add(message)));

  @Test
  void wantsPluginsAndElementsThatDoNotOptOut() {
    assertThat(Discovery.wants(Plain.class, null)).isTrue();
    assertThat(Discovery.wants(IGamePlugin.class, OPTS_OUT)).isTrue();
    assertThat(Discovery.wants(Bullet.class, HIGH)).isTrue();
    assertThat(Discovery.wants(Bullet.class, null)).isFalse();
    assertThat(Discovery.wants(Plain.class, OPTS_OUT)).isFalse();
    assertThat(Discovery.wants(String.class, null)).isFalse();
  }

  @Test
  void anObjectUnderSeveralBindingsCountsOnceUnderItsFirstName() {
    Plain twice = new Plain("twice");

    assertThat(
            firstFrame(
                found -> {
                  found.singleton("z", twice);
                  found.singleton("m", new Plain("once"));
                  found.singleton("a", twice);
                }))
        .containsExactly("twice", "once");
  }

  @Test
  void tiesAmongTheLambdasOfOneClassGoByBindingName() {
    IGameTickable first = deltaTime -> calls.add("z");
    IGameTickable second = deltaTime -> calls.add("a");
    IGameTickable third = deltaTime -> calls.add("m");

    assertThat(
            firstFrame(
                found -> {
                  found.singleton("z", first);
                  found.singleton("a", second);
                  found.singleton("m", third);
                }))
        .containsExactly("a", "m", "z");
  }

  @Test
  void aFactoryMethodsAnnotationWinsWhicheverBindingCarriesIt() {
    Bullet promoted = new Bullet("promoted");

    assertThat(
            firstFrame(
                found -> {
                  found.singleton("a", new Plain("plain"));
                  found.singleton("b", promoted);
                  found.singleton("c", promoted, Bullet.class, HIGH);
                  found.singleton("d", new Urgent("left alone"), Urgent.class, OPTS_OUT);
                }))
        .containsExactly("promoted", "plain");
  }

  @Test
  void namelessObjectsOfOneClassKeepTheOrderTheyCameIn() {
    List<String> names = List.of("q", "w", "e", "r", "t", "y");

    assertThat(firstFrame(found -> names.forEach(name -> found.singleton("", new Plain(name)))))
        .isEqualTo(names);
  }

  @Test
  void rulesGoByTheClassBehindAProxy() {
    Plain target = new Plain("target");

    assertThat(
            firstFrame(
                found -> {
                  found.singleton("", new AfterPlain("after"));
                  found.proxy("", advised(target), target, null);
                }))
        .containsExactly("advice", "target", "after");
  }

  @Test
  void aProxyTakesThePlaceOfATargetThatAddedItself() {
    Plain target = new Plain("target");
    IGameTickable proxy = advised(target);
    loop.add(target, GameLoopChannels.GAMEPLAY, GameLoopPriority.CRITICAL);

    assertThat(
            firstFrame(
                found -> {
                  found.singleton("a", new Urgent("urgent"));
                  found.singleton("b", target);
                  found.singleton("c", proxy);
                  found.proxy("d", proxy, target, null);
                }))
        .containsExactly("advice", "target", "urgent");
  }

  @Test
  void aReplacedTargetHearsEachListenerOnceAndItsHandleStillWorks() {
    Listening target = new Listening();
    IGameDestroyListener proxy = () -> calls.add("destroyed through the proxy");
    ElementHandle handle = loop.add(target);
    firstFrame(found -> found.proxy("", proxy, target, null));
    assertThat(calls).isEmpty();

    loop.remove(handle);

    assertThat(calls).containsExactly("destroyed through the proxy");
  }

  @Test
  void aFactoryMethodsAnnotationReachesASystemThatAddedItselfUnlessItChose() {
    Plain plain = new Plain("plain");
    Plain low = new Plain("low");
    loop.add(plain);
    loop.register(low).low().add();

    assertThat(
            firstFrame(
                found -> {
                  found.singleton("a", new Plain("normal"));
                  found.singleton("b", low, Plain.class, HIGH);
                  found.singleton("c", plain, Plain.class, HIGH);
                }))
        .containsExactly("plain", "normal", "low");
  }

  @Test
  void aLevelsTargetThatHasAlreadyJoinedStaysInPlaceOfItsProxyWithAWarning() {
    Listening target = new Listening();
    IGameDestroyListener proxy = () -> calls.add("destroyed through the proxy");
    loop.add(target);
    loop.startAsync().join();

    GameLoopStarter.joining(
            GameLoopStarter.openLevelScope(loop, "level"),
            found -> found.proxy("", proxy, target, null))
        .start()
        .close();

    assertThat(calls).containsExactly("init", "destroyed");
    assertThat(log).singleElement().asString().contains("Listening", "added itself");
  }

  @Test
  void anObjectMayBeAPluginAndASystem() {
    assertThat(firstFrame(found -> found.singleton("", new Both())))
        .containsExactly("registerSystems", "both");
  }

  @Test
  void everyRefusalIsListedWithItsRemedy() {
    IGameContainer wrong =
        found -> {
          found.notSingleton("ai", Urgent.class, null, "Add @Singleton");
          found.singleton("", new NoElement());
          found.refuse(Plain.class, "is a scoped proxy", "Make it a singleton");
        };

    assertThatThrownBy(() -> firstFrame(wrong))
        .isInstanceOf(GameLoopException.class)
        .hasMessageContainingAll(
            "Urgent (bound as ai) has @GameSystem but is not a singleton",
            "Add @Singleton, or set autoRegister = false.",
            "NoElement has @GameSystem but is not an IGameElement",
            "Plain is a scoped proxy. Make it a singleton.");
  }

  @Test
  void aPluginThatIsNoSingletonGetsAWarning() {
    firstFrame(found -> found.notSingleton("", Both.class, null, "Add @Singleton"));

    assertThat(log).singleElement().asString().contains("Both", "not installed", "Add @Singleton");
  }

  @Test
  void twoPluginsOfOneNameFailTheStart() {
    IGameContainer twins =
        found -> {
          found.singleton("a", new Both());
          found.singleton("b", new Both());
        };

    assertThatThrownBy(() -> firstFrame(twins)).hasMessageContaining("Two plugins are named");
  }

  @Test
  void whatIsHandedOverTooLateIsRefused() {
    List<Discovery> kept = new ArrayList<>();
    firstFrame(kept::add);

    assertThatIllegalStateException().isThrownBy(() -> kept.get(0).singleton("", new Both()));
  }

  private List<String> firstFrame(IGameContainer container) {
    GameLoopStarter.owning(loop, IUpdateAdapter.MANUAL, container).start();
    loop.step(1);
    return calls;
  }

  private IGameTickable advised(IGameTickable target) {
    return deltaTime -> {
      calls.add("advice");
      target.tick(deltaTime);
    };
  }

  private class Named implements IGameTickable {
    private final String label;

    Named(String label) {
      this.label = label;
    }

    @Override
    public void tick(float deltaTime) {
      calls.add(label);
    }
  }

  private final class Plain extends Named {
    Plain(String label) {
      super(label);
    }
  }

  @GameSystem(after = Plain.class)
  private final class AfterPlain extends Named {
    AfterPlain(String label) {
      super(label);
    }
  }

  @GameSystem(priority = GameLoopPriority.HIGH)
  private final class Urgent extends Named {
    Urgent(String label) {
      super(label);
    }
  }

  @GameSystem(autoRegister = false)
  private final class Bullet extends Named {
    Bullet(String label) {
      super(label);
    }
  }

  private final class Both extends Named implements IGamePlugin {
    Both() {
      super("both");
    }

    @Override
    public String name() {
      return "both";
    }

    @Override
    public void registerSystems(IGameLoop game) {
      calls.add("registerSystems");
    }
  }

  private final class Listening implements IGameInitListener, IGameDestroyListener {
    @Override
    public void onInit(Transition transition) {
      calls.add("init");
    }

    @Override
    public void onDestroy() {
      calls.add("destroyed");
    }
  }

  @GameSystem
  private static final class NoElement {}

  @Test
  void refusalsAndWarningsThatComeTooLateAreRefusedToo() {
    List<Discovery> kept = new ArrayList<>();
    firstFrame(kept::add);
    Discovery late = kept.get(0);
    assertThatIllegalStateException().isThrownBy(() -> late.warn("late"));
    assertThatIllegalStateException()
        .isThrownBy(() -> late.refuse(Plain.class, "is late", "Hurry"));
    assertThatIllegalStateException()
        .isThrownBy(() -> late.notSingleton("", Plain.class, null, "Hurry"));
  }

  @Test
  void systemsWinTheirTiesWithWhatWasAddedBefore() {
    loop.add(new Plain("added"));
    Plain selfAdded = new Plain("system b");
    loop.add(selfAdded);
    loop.add(new AfterPlain("last"));
    loop.step(1);
    calls.clear();
    assertThat(
            firstFrame(
                found -> {
                  found.singleton("b", selfAdded);
                  found.singleton("a", new Plain("system a"));
                }))
        .containsExactly("system a", "system b", "added", "last");
  }

  @Test
  void proxyOfATargetThatDisabledItselfIsDisabled() {
    Plain target = new Plain("target");
    loop.add(target).setEnabled(false);
    assertThat(firstFrame(found -> found.proxy("", advised(target), target, null))).isEmpty();
  }

  @Test
  void levelWhoseTargetWasReplacedStartsAndCloses() {
    firstFrame(found -> {});
    GameScope scope = GameLoopStarter.openLevelScope(loop, "level");
    Listening target = new Listening();
    scope.add(target);
    CompletableFuture<Void> ready = scope.whenReady();
    IGameDestroyListener proxy = () -> calls.add("destroyed through the proxy");
    GameLoopStarter level =
        GameLoopStarter.joining(scope, found -> found.proxy("", proxy, target, null)).start();
    assertThat(ready).isCompleted();
    assertThat(level.closeAsync()).isCompleted();
    assertThat(calls).containsExactly("destroyed through the proxy");
  }

  @Test
  void proxyKeepsTheChannelAndRulesThatItsTargetChose() {
    Plain target = new Plain("target");
    loop.add(new Urgent("urgent"), UI);
    loop.register(target).ui().before(Urgent.class).add();
    assertThat(firstFrame(found -> found.proxy("", advised(target), target, null)))
        .containsExactly("advice", "target", "urgent");
    loop.pauseChannelAsync(UI);
    loop.step(1);
    assertThat(calls).hasSize(3);
  }

  @Test
  void proxyKeepsTheStatesAndSubStatesThatItsTargetChose() {
    Plain target = new Plain("target");
    loop.register(target).states(GameState.PAUSE).subStates("shop").add();
    assertThat(firstFrame(found -> found.proxy("", advised(target), target, null))).isEmpty();
    loop.pauseAsync();
    loop.step(1);
    assertThat(calls).isEmpty();
    loop.setSubState("shop");
    loop.step(1);
    assertThat(calls).containsExactly("advice", "target");
  }

  @Test
  void lambdasTieByTheClassThatWroteThemAndThenByTheirBindingsName() {
    IGameTickable older = deltaTime -> calls.add("older");
    IGameTickable younger = deltaTime -> calls.add("younger");
    assertThat(
            firstFrame(
                found -> {
                  found.singleton("a", new Plain("named"));
                  found.singleton("c", older);
                  found.singleton("b", younger);
                  found.singleton("d", new Aardvark(calls).lambda());
                }))
        .containsExactly("younger", "older", "aardvark", "named");
  }

  private record Aardvark(List<String> calls) {
    IGameTickable lambda() {
      return deltaTime -> calls.add("aardvark");
    }
  }

  @Test
  void systemOfALevelThatAddedItselfToTheLoopFollowsTheLevel() {
    firstFrame(found -> {});
    Plain selfAdded = new Plain("system");
    loop.add(selfAdded);
    GameScope scope = GameLoopStarter.openLevelScope(loop, "level");
    GameLoopStarter.joining(scope, found -> found.singleton("", selfAdded)).start();
    scope.setEnabled(false);
    loop.step(1);
    assertThat(calls).isEmpty();
    assertThat(loop.snapshot().elements()).singleElement().returns("level", ElementSnapshot::scope);
    scope.close();
    assertThat(loop.closeAsync()).isCompleted();
  }
}

package io.gameloop.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GameLoopError;
import io.gameloop.GameLoopException;
import io.gameloop.GameState;
import io.gameloop.IGameDestroyListener;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameLoop;
import io.gameloop.IGameStartedListener;
import io.gameloop.Transition;
import io.gameloop.coroutine.Routine;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoopConfig;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameEngineTest {
  private final List<String> calls = new CopyOnWriteArrayList<>();
  private final List<String> log = new CopyOnWriteArrayList<>();
  private final Set<Thread> threads = ConcurrentHashMap.newKeySet();
  private final RuntimeException boom = new IllegalStateException("boom");
  private final GameLoopConfig config =
      GameLoopConfig.defaults().withLogger((level, message, cause) -> log.add(message));
  private GameEngine engine = new GameEngine(config, IUpdateAdapter.MANUAL);
  private Consumer<String> onCall = call -> {};

  @AfterEach
  void destroy() {
    engine.close();
  }

  @Test
  void runsEveryInstallThenEveryRegisterSystemsThenTheStartThenEveryOnStart() {
    engine.loop().add(new Witness());

    engine.use(new Recorded("a")).use(new Recorded("b")).start().join();

    assertThat(calls)
        .containsExactly(
            "a.install",
            "b.install",
            "a.registerSystems",
            "b.registerSystems",
            "game.init",
            "game.start",
            "a.onStart",
            "b.onStart");
  }

  @Test
  void dependenciesComeFirstAndTheRestInOrderOfUse() {
    engine.use(new Recorded("hud", "fonts", "fonts")).use(new Recorded("net"));
    engine.use(new Recorded("fonts", "files")).use(new Recorded("files")).use(new Recorded("ai"));

    engine.start().join();

    assertThat(calls.subList(0, 5))
        .containsExactly(
            "net.install", "files.install", "fonts.install", "hud.install", "ai.install");
  }

  @Test
  void aLongChainOfPluginsUsesNoStack() {
    IGamePlugin first = () -> "p0";
    for (int i = 20_000; i > 0; i--) {
      engine.use(new Quiet("p" + i, List.of("p" + (i - 1))));
    }

    engine.use(first).start().join();

    assertThat(engine.loop().getState()).isEqualTo(GameState.PLAY);
  }

  @Test
  void aSlowInstallHoldsUpTheNextWhileFramesGoOn() {
    Recorded slow = new Recorded("slow");
    slow.install = transition -> transition.waitFor(Routine.frames(3));

    CompletableFuture<Void> started = engine.use(slow).use(new Recorded("next")).start();
    engine.loop().step(2);
    assertThat(calls).containsExactly("slow.install");
    engine.loop().step(1);

    assertThat(started).isCompleted();
    assertThat(calls).contains("next.install", "next.onStart");
  }

  @Test
  void anInstallsScopeLastsAcrossARestart() {
    Recorded plugin = new Recorded("a");
    plugin.install = t -> t.scope().every(Duration.ofMillis(10), () -> calls.add("timer"));
    engine.use(plugin).start().join();

    engine.loop().restartAsync().join();
    engine.loop().step(1);

    assertThat(calls).contains("timer");
  }

  @Test
  void theDefaultEngineRunsEveryHookOnOneThreadOfItsOwnAndEndsIt() throws InterruptedException {
    engine = new GameEngine();
    Recorded slow = new Recorded("slow");
    slow.install = transition -> transition.waitFor(CompletableFuture.runAsync(() -> {}));

    engine.use(slow).use(new Recorded("b")).start().join();
    engine.destroy();

    assertThat(calls).endsWith("b.onDestroy", "slow.onDestroy");
    assertThat(threads).hasSize(1).doesNotContain(Thread.currentThread());
    Thread thread = threads.iterator().next();
    thread.join(30_000);
    assertThat(thread.isAlive()).isFalse();
  }

  @Test
  void destroyClosesTheLoopAndThenDestroysPluginsInReverseOnce() {
    engine.loop().add(new Witness());
    engine.use(new Recorded("b", "a")).use(new Recorded("a")).start().join();
    calls.clear();

    engine.destroy();
    engine.destroy();

    assertThat(calls).containsExactly("game.destroy", "b.onDestroy", "a.onDestroy");
  }

  @Test
  void closingTheLoopDestroysTheEngine() {
    engine.use(new Recorded("a")).start().join();

    engine.loop().close();

    assertThat(calls).endsWith("a.onDestroy");
    assertThatIllegalStateException().isThrownBy(engine::start);
  }

  @Test
  void aFailingOnDestroyIsReportedAndTheRestStillRun() {
    List<GameLoopError> errors = new ArrayList<>();
    engine.loop().onError(errors::add);
    engine.use(new Recorded("a")).use(new Recorded("b")).start().join();
    throwAt("b.onDestroy");

    engine.destroy();

    assertThat(calls).endsWith("b.onDestroy", "a.onDestroy");
    assertThat(errors).extracting(GameLoopError::cause).containsExactly(boom);
  }

  @Test
  void missingDependenciesAreAllListedWithWhoNeedsThemBeforeAnyHook() {
    engine.use(new Recorded("hud", "fonts", "net")).use(new Recorded("chat", "net"));

    assertThatThrownBy(engine.start()::join)
        .cause()
        .isInstanceOf(GameLoopException.class)
        .hasMessageContaining(
            "\"fonts\", needed by \"hud\"; \"net\", needed by \"hud\" and \"chat\"");
    assertThat(calls).isEmpty();
    assertThat(log).anyMatch(message -> message.contains("fonts"));
  }

  @Test
  void aCycleIsGivenAsItsPathWithoutThoseWhoOnlyDependOnIt() {
    engine.use(new Recorded("outside", "a")).use(new Recorded("a", "b"));
    engine.use(new Recorded("b", "c")).use(new Recorded("c", "a"));

    assertThatThrownBy(engine.start()::join)
        .cause()
        .isInstanceOf(GameLoopException.class)
        .hasMessageContaining("a -> b -> c -> a")
        .hasMessageNotContaining("outside");
  }

  @Test
  void aPluginThatDependsOnItselfIsACycle() {
    assertThatThrownBy(engine.use(new Recorded("a", "a")).start()::join)
        .hasMessageContaining("a -> a");
  }

  @Test
  void aSecondPluginOfOneNameIsRefusedAtUse() {
    engine.use(new Recorded("audio"));

    assertThatThrownBy(() -> engine.use(() -> "audio"))
        .isInstanceOf(GameLoopException.class)
        .hasMessageContaining("\"audio\"");
  }

  @Test
  void aPluginNeedsAName() {
    assertThatIllegalArgumentException().isThrownBy(() -> engine.use(() -> " "));
    assertThatThrownBy(() -> engine.use(() -> null)).hasMessageContaining("name() returned null");
  }

  @ParameterizedTest
  @ValueSource(strings = {"install", "registerSystems", "onStart"})
  void aFailingHookFailsTheStartNamingThePluginAndDestroysTheEngine(String hook) {
    List<GameLoopError> errors = new ArrayList<>();
    engine.loop().onError(errors::add);
    throwAt("b." + hook);

    CompletableFuture<Void> started =
        engine.use(new Recorded("a")).use(new Recorded("b")).use(new Recorded("c")).start();

    assertThatThrownBy(started::join).cause().hasMessageContainingAll("\"b\"", hook).hasCause(boom);
    assertThat(calls).doesNotContain("c." + hook).endsWith("b.onDestroy", "a.onDestroy");
    assertThat(errors).extracting(GameLoopError::callback).containsExactly(hook);
    assertThat(engine.loop().getState()).isEqualTo(GameState.DESTROYED);
    assertThatIllegalStateException().isThrownBy(engine::start);
    assertThatIllegalStateException().isThrownBy(() -> engine.use(() -> "late"));
  }

  @Test
  void anInstallsFailedWorkFailsTheStartAndOnlyCalledPluginsAreDestroyed() {
    CompletableFuture<Void> load = new CompletableFuture<>();
    Recorded slow = new Recorded("slow");
    slow.install = transition -> transition.waitFor(load);
    CompletableFuture<Void> started = engine.use(slow).use(new Recorded("never")).start();

    load.completeExceptionally(boom);

    assertThatThrownBy(started::join).hasRootCause(boom);
    assertThat(calls).containsExactly("slow.install", "slow.onDestroy");
  }

  @Test
  void aSystemsFailureToStartFailsTheStartWithThatCause() {
    engine.loop().add(new Witness());
    throwAt("game.start");

    assertThatThrownBy(engine.use(new Recorded("a")).start()::join).hasCause(boom);
    assertThat(calls).doesNotContain("a.onStart").endsWith("a.onDestroy");
  }

  @Test
  void anAdapterThatCannotInitializeFailsTheStart() {
    engine =
        new GameEngine(
            config,
            target -> {
              throw boom;
            });

    assertThatThrownBy(engine.use(new Recorded("a")).start()::join).hasRootCause(boom);
    assertThat(calls).isEmpty();
  }

  @Test
  void anEngineRunsOnce() {
    CompletableFuture<Void> first = engine.start();

    assertThat(engine.start()).isSameAs(first);
    assertThatIllegalStateException()
        .isThrownBy(() -> engine.use(() -> "late"))
        .withMessageContaining("after start()");
    engine.destroy();
    assertThatIllegalStateException().isThrownBy(engine::start).withMessageContaining("runs once");
  }

  @Test
  void destroyBeforeTheStartRunsNoHook() {
    engine.use(new Recorded("a")).destroy();

    assertThat(calls).isEmpty();
    assertThatIllegalStateException().isThrownBy(() -> engine.use(() -> "late"));
  }

  @Test
  void destroyDuringASlowInstallCancelsTheStart() {
    CompletableFuture<Void> load = new CompletableFuture<>();
    List<Transition> given = new ArrayList<>();
    Recorded slow = new Recorded("slow");
    slow.install = ((Consumer<Transition>) given::add).andThen(t -> t.waitFor(load));
    engine.loop().add(new Witness());
    CompletableFuture<Void> started = engine.use(slow).use(new Recorded("never")).start();

    engine.destroy();
    load.complete(null);

    assertThat(started).isCancelled();
    assertThat(given.get(0).isCancelled()).isTrue();
    assertThat(calls).containsExactly("slow.install", "game.destroy", "slow.onDestroy");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.install", "a.registerSystems", "game.init", "a.onStart"})
  void afterDestroyFromAHookNoHookRunsButOnDestroy(String hook) {
    engine.loop().add(new Witness());
    onCall =
        call -> {
          if (call.equals(hook)) {
            engine.destroy();
          }
        };

    CompletableFuture<Void> started = engine.use(new Recorded("a")).use(new Recorded("b")).start();
    engine.loop().whenDestroyed().join();

    assertThat(started).isCancelled();
    assertThat(calls.subList(calls.indexOf(hook) + 1, calls.size()))
        .contains("a.onDestroy")
        .allMatch(call -> call.endsWith("estroy"));
  }

  @Test
  void cancellingTheStartDestroysTheEngine() {
    Recorded slow = new Recorded("slow");
    slow.install = transition -> transition.waitFor(new CompletableFuture<>());

    engine.use(slow).start().cancel(false);

    assertThat(calls).containsExactly("slow.install", "slow.onDestroy");
  }

  @Test
  void withoutAutoStartOnStartFollowsTheInit() {
    engine = new GameEngine(config.withAutoStart(false), IUpdateAdapter.MANUAL);
    engine.loop().add(new Witness());

    engine.use(new Recorded("a")).start().join();

    assertThat(calls).endsWith("game.init", "a.onStart");
    assertThat(engine.loop().getState()).isEqualTo(GameState.OFF);
  }

  private void throwAt(String failing) {
    onCall =
        call -> {
          if (call.equals(failing)) {
            throw boom;
          }
        };
  }

  private void note(String call) {
    calls.add(call);
    threads.add(Thread.currentThread());
    onCall.accept(call);
  }

  private record Quiet(String name, List<String> dependencies) implements IGamePlugin {}

  @Test
  void anInstallCannotWaitForTheStart() {
    Recorded plugin = new Recorded("eager");
    plugin.install = transition -> transition.waitFor(engine.start());

    CompletableFuture<Void> started = engine.use(plugin).start();

    assertThat(started).isCompletedExceptionally();
    assertThatThrownBy(started::join).hasMessageContaining("cannot wait for the start");
  }

  private final class Recorded implements IGamePlugin {
    private final String name;
    private final List<String> dependencies;
    Consumer<Transition> install = transition -> {};

    Recorded(String name, String... dependencies) {
      this.name = name;
      this.dependencies = List.of(dependencies);
    }

    @Override
    public String name() {
      return name;
    }

    @Override
    public List<String> dependencies() {
      return dependencies;
    }

    @Override
    public void install(EngineContext context, Transition transition) {
      note(name + ".install");
      install.accept(transition);
    }

    @Override
    public void registerSystems(IGameLoop loop) {
      note(name + ".registerSystems");
    }

    @Override
    public void onStart(EngineContext context) {
      note(name + ".onStart");
    }

    @Override
    public void onDestroy(EngineContext context) {
      note(name + ".onDestroy");
    }
  }

  private final class Witness
      implements IGameInitListener, IGameStartedListener, IGameDestroyListener {
    @Override
    public void onInit(Transition transition) {
      note("game.init");
    }

    @Override
    public void onStartGame(Transition transition) {
      note("game.start");
    }

    @Override
    public void onDestroy() {
      note("game.destroy");
    }
  }

  @Test
  void closeDestroysTheLoop() {
    engine.start().join();
    engine.close();
    assertThat(engine.loop().getState()).isEqualTo(GameState.DESTROYED);
  }
}

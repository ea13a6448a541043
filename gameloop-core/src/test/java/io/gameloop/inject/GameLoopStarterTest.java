package io.gameloop.inject;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GameLoopException;
import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.IGameDestroyListener;
import io.gameloop.IGameInitListener;
import io.gameloop.IGamePausedListener;
import io.gameloop.IGameRegistry;
import io.gameloop.IGameRenderable;
import io.gameloop.IGameStoppedListener;
import io.gameloop.IGameTickable;
import io.gameloop.Transition;
import io.gameloop.engine.EngineContext;
import io.gameloop.engine.IGamePlugin;
import io.gameloop.engine.IGameScene;
import io.gameloop.engine.SceneManager;
import io.gameloop.engine.ServiceKey;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What the test kit's contract, which every container passes, does not reach. */
class GameLoopStarterTest {
  private final List<String> calls = new CopyOnWriteArrayList<>();
  private final List<String> log = new CopyOnWriteArrayList<>();
  private final CompletableFuture<Void> work = new CompletableFuture<>();
  private final RuntimeException boom = new IllegalStateException("boom");
  private Runnable whenContainerCloses = () -> calls.add("container closes");

  @AutoClose
  private final GameLoop loop =
      new GameLoop(
          GameLoopConfig.defaults().withLogger((level, message, cause) -> log.add(message)));

  @Test
  void startThrowsAGameLoopExceptionWithTheCauseEveryTime() {
    GameLoopStarter starter = owner((IGameInitListener) transition -> fail());

    assertThatThrownBy(starter::start).isInstanceOf(GameLoopException.class).hasCause(boom);
    assertThatThrownBy(starter::start).isInstanceOf(GameLoopException.class).hasCause(boom);
    assertThat(loop.getState()).isEqualTo(GameState.DESTROYED);
    assertThat(calls).containsExactly("container closes");
  }

  @Test
  void aFailingDiscoveryFailsTheFutureAndClosesTheLoop() {
    CompletableFuture<Void> started =
        GameLoopStarter.owning(loop, null, found -> fail()).startAsync();

    assertThatThrownBy(started::join).hasCause(boom);
    assertThat(loop.getState()).isEqualTo(GameState.DESTROYED);
  }

  @Test
  void startAfterCloseFailsWithoutDiscovering() {
    GameLoopStarter starter = GameLoopStarter.owning(loop, null, found -> calls.add("discover"));
    starter.close();

    assertThatThrownBy(starter::start)
        .isInstanceOf(GameLoopException.class)
        .hasCauseInstanceOf(CancellationException.class);
    assertThat(calls).isEmpty();
  }

  @Test
  void aStarterMadeForADestroyedLoopIsClosed() {
    loop.close();

    GameLoopStarter starter = owner();

    assertThat(starter.startAsync()).isCancelled();
    assertThat(starter.closeAsync()).isCompleted();
  }

  @Test
  void theVeryFirstFrameBeginsWithTheStart() {
    loop.add((IGameRenderable) alpha -> calls.add("render"));
    IUpdateAdapter eager =
        target -> {
          target.frame(1);
          return () -> {};
        };
    IGameInitListener system = transition -> calls.add("init");

    GameLoopStarter starter = GameLoopStarter.owning(loop, eager, holding(system));

    assertThat(starter.startAsync()).isCompleted();
    assertThat(calls).containsExactly("init", "render");
    loop.setUpdateAdapter(IUpdateAdapter.MANUAL);
  }

  @Test
  void startInsideACallbackIsRefusedAndStartsNothing() {
    GameLoopStarter starter = owner();

    assertThatThrownBy(loop.call(starter::start)::join)
        .cause()
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("startAsync");
    assertThat(loop.getState()).isEqualTo(GameState.OFF);
  }

  @Test
  void aLoopHasOneOwner() {
    owner();

    assertThatIllegalStateException().isThrownBy(this::owner).withMessageContaining("already has");
  }

  @Test
  void theContainerClosesLastThoughTheLoopWasClosedDirectly() {
    IGameStoppedListener saving = transition -> transition.waitFor(work);
    IGameDestroyListener system = () -> calls.add("system destroyed");
    GameLoopStarter starter = owner(saving, system, plugin("audio", (context, t) -> {})).start();

    loop.closeAsync();
    assertThat(calls).isEmpty();
    work.complete(null);
    starter.closeAsync().join();

    assertThat(calls).containsExactly("system destroyed", "audio destroyed", "container closes");
  }

  @Test
  void closeReturnsAtOnceOnAnyThreadWhileTheContainerIsClosing() {
    GameLoopStarter starter = owner().start();
    whenContainerCloses =
        () -> {
          starter.close();
          CompletableFuture.runAsync(starter::close).join();
          calls.add("returned");
        };

    starter.close();

    assertThat(calls).containsExactly("returned");
    assertThat(log).isEmpty();
  }

  @Test
  void aContainerThatFailsToCloseIsReported() {
    GameLoopStarter starter = owner().start();
    whenContainerCloses = this::fail;

    starter.closeAsync().join();

    assertThat(log).singleElement().asString().contains("close");
  }

  @Test
  void aLevelsTimersCountFromItsStart() {
    owner().start();
    GameScope scope = GameLoopStarter.openLevelScope(loop, "level");
    scope.once(Duration.ofMillis(20), () -> calls.add("timer"));
    loop.step(5);

    GameLoopStarter.joining(scope, holding()).start();
    loop.step(1);
    assertThat(calls).isEmpty();
    loop.step(1);

    assertThat(calls).containsExactly("timer");
  }

  @Test
  void aLevelThatIsHandedItsParentsSystemLeavesItAlone() {
    IGameTickable shared = deltaTime -> calls.add("tick");
    owner(shared).start();

    level(loop, shared).start().close();
    loop.step(1);

    assertThat(calls).containsExactly("container closes", "tick");
  }

  @Test
  void aListenerOfTheGameCannotWaitForALevelsStart() {
    IGameTickable enemy = deltaTime -> {};
    IGameInitListener opener = transition -> transition.waitFor(level(loop, enemy).startAsync());

    CompletableFuture<Void> started = owner(opener).startAsync();

    assertThat(started).isCompletedExceptionally();
    assertThatThrownBy(started::join).hasMessageContaining("cannot wait for the start");
  }

  @Test
  void aListenerOfTheGameCannotWaitForASceneThatIsALevel() {
    IGameTickable enemy = deltaTime -> {};
    IGameScene scene = GameLoopStarter.scene(scope -> level(scope, enemy));
    IGameInitListener opener = transition -> transition.waitFor(SceneManager.of(loop).push(scene));

    CompletableFuture<Void> started = owner(opener).startAsync();

    assertThat(started).isCompletedExceptionally();
    assertThatThrownBy(started::join)
        .hasMessageContaining("onInit, which waits for SceneManager.push()");
  }

  @Test
  void aLevelsSystemCannotWaitForThatLevelsStart() {
    owner().start();
    GameLoopStarter[] level = new GameLoopStarter[1];
    level[0] =
        level(loop, (IGameInitListener) transition -> transition.waitFor(level[0].startAsync()));

    CompletableFuture<Void> started = level[0].startAsync();
    loop.drain();

    assertThat(started).isCompletedExceptionally();
    assertThatThrownBy(started::join)
        .hasMessageContaining("onInit cannot wait for the start, which cannot finish")
        .hasMessageContaining("Leave out waitFor");
  }

  @Test
  void aLevelsSystemMayWaitForALevelWithinItOrBesideIt() {
    owner().start();
    IGameInitListener slow = transition -> transition.waitFor(work);
    IGameInitListener alsoSlow = transition -> transition.waitFor(work);
    IGameInitListener opener =
        transition -> {
          transition.waitFor(level(transition.scope(), slow).startAsync());
          transition.waitFor(level(loop, alsoSlow).startAsync());
        };

    CompletableFuture<Void> started = level(loop, opener).startAsync();
    loop.drain();
    assertThat(started).isNotDone();
    work.complete(null);
    loop.drain();

    assertThat(started).isCompleted();
  }

  @Test
  void aSystemOfASceneCannotWaitForALaterSceneChange() {
    owner().start();
    SceneManager scenes = SceneManager.of(loop);
    IGameScene intro = transition -> calls.add("intro");
    IGameInitListener opener = transition -> transition.waitFor(scenes.push(intro));

    CompletableFuture<Void> entered =
        scenes.push(GameLoopStarter.scene(scope -> level(scope, opener)));
    loop.drain();

    assertThat(entered).isCompletedExceptionally();
    assertThatThrownBy(entered::join)
        .hasMessageContaining("onInit cannot wait for SceneManager.push(), which waits for")
        .hasMessageContaining("onEnter, which waits for the start, which cannot finish")
        .hasMessageContaining("Leave out one waitFor");
    assertThat(scenes.getStack()).containsExactly(intro);
  }

  @Test
  void aTransitionCannotWaitBehindALevelThatIsStillEntering() {
    IGamePausedListener menu =
        transition -> transition.waitFor(SceneManager.of(loop).push(entry -> calls.add("menu")));
    owner(menu).start();
    IGameInitListener slow = transition -> transition.waitFor(work);
    SceneManager.of(loop).push(GameLoopStarter.scene(scope -> level(scope, slow)));
    loop.drain();

    assertThat(loop.pauseAsync()).isCompleted();
    work.complete(null);
    loop.drain();

    assertThat(log).singleElement().asString().contains("onPauseGame");
    assertThat(calls).containsExactly("menu");
  }

  @Test
  void aWaitThatWasGivenUpRefusesNoOther() {
    owner().start();
    SceneManager scenes = SceneManager.of(loop);
    CompletableFuture<Void> ready = new CompletableFuture<>();
    Transition[] entry = new Transition[1];
    scenes.push(
        transition -> {
          entry[0] = transition;
          transition.waitFor(work);
        });
    IGameInitListener waiter = transition -> transition.waitFor(scenes.popAll());
    GameScope scope = loop.openScope("waiting");
    scope.add(waiter);
    scope.add((IGameInitListener) transition -> transition.waitFor(ready));
    loop.drain();
    assertThatThrownBy(() -> entry[0].waitFor(scope.whenReady()))
        .hasMessageContaining("which waits for SceneManager.popAll()");

    scope.remove(waiter);
    entry[0].waitFor(scope.whenReady());
    ready.complete(null);
    work.complete(null);
    loop.drain();

    assertThat(scenes.getStack()).isEmpty();
    assertThat(log).isEmpty();
  }

  @Test
  void aLevelMayStartBeforeItsParent() {
    GameLoopStarter parent = owner((IGameInitListener) transition -> calls.add("parent"));

    level(loop, (IGameInitListener) transition -> calls.add("level")).start();
    parent.start();

    assertThat(calls).containsExactlyInAnyOrder("parent", "level");
  }

  @Test
  void closingALevelEndsTheLevelsWithinItFirst() {
    owner().start();
    GameScope outer = GameLoopStarter.openLevelScope(loop, "outer");
    GameLoopStarter starter =
        GameLoopStarter.joining(outer, holding(plugin("outer", (context, t) -> {}))).start();
    GameLoopStarter inner = level(outer, plugin("inner", (context, t) -> {})).start();

    starter.close();

    assertThat(inner.closeAsync()).isCompleted();
    assertThat(calls)
        .containsExactly(
            "inner destroyed", "container closes", "outer destroyed", "container closes");
  }

  @Test
  void aLevelsPluginsAreDestroyedBeforeTheOwners() {
    GameLoopStarter game = owner(plugin("owner", (context, t) -> {})).start();
    level(loop, plugin("level", (context, t) -> {})).start();

    game.close();

    assertThat(calls).containsSubsequence("level destroyed", "owner destroyed");
  }

  @Test
  void aLevelSeesTheOwnersServicesAndKeepsItsOwnToItself() {
    owner(plugin("files", (context, t) -> context.register(String.class, "root"))).start();
    BiConsumer<EngineContext, Transition> install =
        (context, transition) -> {
          context.register(Integer.class, 1);
          context.resolve(GameScope.class).own(() -> calls.add("scope closed"));
          calls.add(context.resolve(String.class));
        };

    level(loop, plugin("map", install)).start().close();
    level(loop, plugin("map", install)).start();

    assertThat(calls).containsSubsequence("root", "scope closed", "root");
  }

  @Test
  void closingALevelCancelsItsSlowStart() {
    owner().start();
    GameLoopStarter level = level(loop, plugin("map", (context, t) -> t.waitFor(work)));
    CompletableFuture<Void> started = level.startAsync();

    level.close();

    assertThat(started).isCancelled();
    assertThat(calls).containsExactly("map destroyed", "container closes");
    assertThat(loop.getState()).isEqualTo(GameState.PLAY);
  }

  @Test
  void aSceneWaitsForItsLevelsSlowStart() {
    owner().start();
    IGameInitListener loading = transition -> transition.waitFor(work);

    CompletableFuture<Void> entered =
        SceneManager.of(loop).push(GameLoopStarter.scene(scope -> level(scope, loading)));
    loop.step(2);
    assertThat(entered).isNotDone();
    work.complete(null);
    loop.drain();

    assertThat(entered).isCompleted();
  }

  @Test
  void aSceneWhoseLevelFailsLeavesTheStack() {
    owner().start();
    SceneManager scenes = SceneManager.of(loop);
    IGameInitListener broken = transition -> fail();

    assertThatThrownBy(scenes.push(GameLoopStarter.scene(scope -> level(scope, broken)))::join)
        .hasCause(boom);
    assertThat(scenes.getStack()).isEmpty();
    assertThat(calls).containsExactly("container closes");
  }

  @Test
  void aSceneWhoseLevelIgnoresItsScopeFailsWithTheRemedy() {
    GameLoopStarter game = owner().start();
    SceneManager scenes = SceneManager.of(loop);

    assertThatThrownBy(scenes.push(GameLoopStarter.scene(scope -> level(loop)))::join)
        .hasMessageContaining("outside the scene");
    assertThatThrownBy(scenes.push(GameLoopStarter.scene(scope -> game))::join)
        .hasMessageContaining("owns a loop");
    assertThat(calls).containsExactly("container closes");
  }

  private GameLoopStarter owner(Object... singletons) {
    return GameLoopStarter.owning(loop, IUpdateAdapter.MANUAL, holding(singletons));
  }

  private GameLoopStarter level(IGameRegistry parent, Object... singletons) {
    return GameLoopStarter.joining(
        GameLoopStarter.openLevelScope(parent, "level"), holding(singletons));
  }

  private IGameContainer holding(Object... singletons) {
    return new IGameContainer() {
      @Override
      public void discover(Discovery found) {
        List.of(singletons).forEach(singleton -> found.singleton("", singleton));
      }

      @Override
      public void close() {
        whenContainerCloses.run();
      }
    };
  }

  private IGamePlugin plugin(String name, BiConsumer<EngineContext, Transition> install) {
    return new IGamePlugin() {
      @Override
      public String name() {
        return name;
      }

      @Override
      public void install(EngineContext context, Transition transition) {
        install.accept(context, transition);
      }

      @Override
      public void onDestroy(EngineContext context) {
        calls.add(name + " destroyed");
      }
    };
  }

  private void fail() {
    throw boom;
  }

  @Test
  void whatALevelAddedWhileItWasBuiltJoinsTheGameAtItsStart() {
    owner().start();
    GameScope scope = GameLoopStarter.openLevelScope(loop, "level");
    scope.openScope("inner").add((IGameInitListener) transition -> calls.add("init"));
    loop.step(1);
    assertThat(calls).isEmpty();
    GameLoopStarter.joining(scope, holding()).start();
    assertThat(calls).containsExactly("init");
  }

  @Test
  void closingAContainerInsideACallbackWarns() {
    GameLoopStarter game = owner().start();
    loop.call(Executors.callable(game::close));
    assertThat(log).singleElement().asString().contains("from inside a callback");
  }

  @Test
  void aPluginResolvesFromItsContainerByTypeAndByName() {
    IGamePlugin plugin =
        plugin(
            "reader",
            (context, t) -> {
              calls.add(context.resolve(String.class));
              calls.add(context.resolve(ServiceKey.of("motd", String.class)));
            });
    IGameContainer container =
        new IGameContainer() {
          @Override
          public void discover(Discovery found) {
            found.singleton("", plugin);
          }

          @Override
          public <T> Optional<T> resolve(Class<T> type) {
            return resolve("unnamed", type);
          }

          @Override
          public <T> Optional<T> resolve(String name, Class<T> type) {
            return Optional.of(type.cast(name));
          }
        };
    GameLoopStarter starter =
        GameLoopStarter.owning(loop, IUpdateAdapter.MANUAL, container).start();
    assertThat(calls).containsExactly("unnamed", "motd");
    assertThat(starter.resolve(String.class)).isEqualTo("unnamed");
  }

  @Test
  void aLevelsPluginMayDependOnTheOwnersAndOnNoOther() {
    record Dependent(String name, List<String> dependencies) implements IGamePlugin {}
    owner(plugin("base", (context, t) -> {})).start();
    assertThat(level(loop, new Dependent("good", List.of("base"))).startAsync()).isCompleted();
    assertThatThrownBy(level(loop, new Dependent("bad", List.of("absent")))::start)
        .hasMessageContaining("absent");
  }
}

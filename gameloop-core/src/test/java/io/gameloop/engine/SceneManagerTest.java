package io.gameloop.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GameLoopError;
import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.IGameInitListener;
import io.gameloop.IGamePausedListener;
import io.gameloop.IGameRenderable;
import io.gameloop.IGameStoppedListener;
import io.gameloop.IGameTickable;
import io.gameloop.Transition;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SceneManagerTest {
  private final List<String> calls = new ArrayList<>();
  private final List<String> ticked = new ArrayList<>();
  private final List<String> rendered = new ArrayList<>();
  private final List<String> log = new ArrayList<>();
  private final List<GameLoopError> errors = new ArrayList<>();
  private final RuntimeException boom = new IllegalStateException("boom");
  private final CompletableFuture<Void> work = new CompletableFuture<>();

  @AutoClose
  private final GameLoop loop =
      new GameLoop(
          GameLoopConfig.defaults()
              .withFixedTimestep(Duration.ofMillis(10))
              .withLogger((level, message, cause) -> log.add(message)));

  private final SceneManager scenes = SceneManager.of(loop);
  private final Scene level = new Scene("level");
  private final Scene menu = new Scene("menu");
  private final Scene dialog = new Scene("dialog");

  @BeforeEach
  void start() {
    loop.onError(errors::add);
    loop.startAsync().join();
  }

  @Test
  void anEntryCannotWaitForAnotherChange() {
    level.entry = transition -> transition.waitFor(scenes.push(menu));

    CompletableFuture<Void> pushed = scenes.push(level);

    assertThat(pushed).isCompletedExceptionally();
    assertThatThrownBy(pushed::join).hasMessageContaining("cannot wait for SceneManager.push()");
    assertThat(scenes.getStack()).containsExactly(menu);
  }

  @Test
  void aListenerOfTheGameMayWaitForAChange() {
    level.entry = transition -> transition.waitFor(work);
    loop.add((IGamePausedListener) transition -> transition.waitFor(scenes.push(level)));
    loop.drain();

    CompletableFuture<Void> paused = loop.pauseAsync();
    assertThat(paused).isNotDone();
    work.complete(null);

    assertThat(paused).isCompleted();
    assertThat(errors).isEmpty();
  }

  @Test
  void anEntryCannotWaitForATransitionThatWaitsForIt() {
    level.entry = transition -> transition.waitFor(loop.resumeAsync());
    loop.add((IGamePausedListener) transition -> transition.waitFor(scenes.push(level)));
    loop.drain();

    assertThat(loop.pauseAsync()).isCompleted();

    assertThat(errors.get(0).cause())
        .hasMessageContaining("onPauseGame, which waits for SceneManager.push()");
    assertThat(scenes.getStack()).isEmpty();
  }

  @Test
  void cancellingASlowEntryUndoesItAndLetsLaterChangesRun() {
    pushAll(level);
    List<Transition> entries = new ArrayList<>();
    menu.entry =
        transition -> {
          entries.add(transition);
          transition.waitFor(work);
        };
    CompletableFuture<Void> loading = scenes.push(menu);
    CompletableFuture<Void> next = scenes.push(dialog);

    loading.cancel(false);

    assertThat(next).isCompleted();
    assertThat(entries.get(0).isCancelled()).isTrue();
    assertThat(menu.scope.isClosed()).isTrue();
    assertThat(scenes.getStack()).containsExactly(level, dialog);
    assertThat(calls)
        .containsExactly(
            "level.covered", "menu.enter", "level.uncovered", "level.covered", "dialog.enter");
    assertThat(errors).isEmpty();
  }

  @Test
  void aLoopHasOneManager() {
    assertThat(SceneManager.of(loop)).isSameAs(scenes);
  }

  @Test
  void theSceneBelowIsCoveredBeforeTheEntryAndUncoveredAfterTheExit() {
    pushAll(level);

    scenes.push(menu).join();
    assertThat(scenes.getStack()).containsExactly(level, menu);
    loop.step(1);
    scenes.pop().join();

    assertThat(calls)
        .containsExactly(
            "level.covered", "menu.enter", "menu.exit", "menu.system stops", "level.uncovered");
    assertThat(scenes.getStack()).containsExactly(level);
    assertThat(menu.scope.isClosed()).isTrue();
  }

  @Test
  void aPausedSceneIsRenderedButNeitherTicksNorCountsTime() {
    pushAll(level);
    level.scope.once(Duration.ofMillis(20), () -> calls.add("timer"));
    scenes.push(menu).join();
    loop.step(5);

    assertThat(nextFrame()).containsExactly("menu");
    assertThat(rendered).containsExactly("level", "menu");
    scenes.pop().join();
    assertThat(nextFrame()).containsExactly("level");
    assertThat(calls).doesNotContain("timer");
    loop.step(1);
    assertThat(calls).contains("timer");
  }

  @Test
  void aSceneIsDisabledWhileAnySceneAbovePausesIt() {
    menu.pauses = false;
    pushAll(level, menu);
    assertThat(nextFrame()).containsExactly("level", "menu");

    Scene toast = new Scene("toast");
    toast.pauses = false;
    pushAll(dialog, toast);
    assertThat(nextFrame()).containsExactly("dialog", "toast");
    scenes.pop().join();
    assertThat(nextFrame()).containsExactly("dialog");
    scenes.pop().join();
    assertThat(nextFrame()).containsExactly("level", "menu");
  }

  @Test
  void replaceLeavesTheSceneBelowCovered() {
    pushAll(level, menu);

    scenes.replace(dialog).join();

    assertThat(calls).containsExactly("menu.exit", "menu.system stops", "dialog.enter");
    assertThat(scenes.getStack()).containsExactly(level, dialog);
    assertThat(nextFrame()).containsExactly("dialog");
  }

  @Test
  void replacingAPausingSceneWithAnOverlayLetsTheSceneBelowRun() {
    pushAll(level, menu);
    dialog.pauses = false;

    scenes.replace(dialog).join();

    assertThat(nextFrame()).containsExactly("level", "dialog");
  }

  @Test
  void popAllExitsTopFirstAndUncoversNone() {
    pushAll(level, menu);

    scenes.popAll().join();

    assertThat(calls)
        .containsExactly("menu.exit", "menu.system stops", "level.exit", "level.system stops");
    assertThat(scenes.getStack()).isEmpty();
  }

  @Test
  void onAnEmptyStackPopDoesNothingAndReplacePushes() {
    assertThat(scenes.pop()).isCompleted();
    assertThat(scenes.popAll()).isCompleted();
    assertThat(scenes.replace(level)).isCompleted();

    assertThat(scenes.getStack()).containsExactly(level);
  }

  @Test
  void changesWaitInOrderBehindASlowEntryThatHoldsUpNoTransition() {
    level.entry = transition -> transition.waitFor(work);
    CompletableFuture<Void> first = scenes.push(level);
    CompletableFuture<Void> second = scenes.push(menu);
    CompletableFuture<Void> third = scenes.pop();

    assertThat(loop.pauseAsync()).isCompleted();
    assertThat(calls).containsExactly("level.enter");
    assertThat(first).isNotDone();
    work.complete(null);
    third.join();

    assertThat(second).isCompleted();
    assertThat(calls)
        .containsSubsequence("level.covered", "menu.enter", "menu.exit", "level.uncovered");
  }

  @Test
  void aListenerMayWaitForAChange() {
    loop.add((IGameInitListener) transition -> transition.waitFor(scenes.replace(level)));

    loop.restartAsync().join();
    loop.restartAsync().join();

    assertThat(loop.getState()).isEqualTo(GameState.PLAY);
    assertThat(scenes.getStack()).containsExactly(level);
    assertThat(errors).isEmpty();
  }

  @Test
  void popWaitsForSlowStopWorkBeforeUncovering() {
    menu.entry = t -> t.scope().add((IGameStoppedListener) stop -> stop.waitFor(work));
    pushAll(level, menu);

    CompletableFuture<Void> popped = scenes.pop();
    assertThat(nextFrame()).isEmpty();
    assertThat(popped).isNotDone();
    work.complete(null);
    popped.join();

    assertThat(calls).endsWith("level.uncovered");
  }

  @Test
  void aThrowingEntryFailsTheFutureClosesTheScopeAndUncovers() {
    pushAll(level);
    menu.entry = transition -> fail();

    assertThatThrownBy(scenes.push(menu)::join).hasCause(boom);

    assertThat(calls).containsExactly("level.covered", "menu.enter", "level.uncovered");
    assertThat(menu.scope.isClosed()).isTrue();
    assertThat(scenes.getStack()).containsExactly(level);
    assertThat(nextFrame()).containsExactly("level");
    assertThat(errors).extracting(GameLoopError::callback).containsExactly("onEnter");
  }

  @Test
  void aReplacementWhoseWorkFailsUncoversAndLaterChangesGoOn() {
    pushAll(level, menu);
    dialog.entry = transition -> transition.waitFor(work);
    CompletableFuture<Void> failing = scenes.replace(dialog);
    CompletableFuture<Void> next = scenes.push(menu);

    work.completeExceptionally(boom);
    next.join();

    assertThatThrownBy(failing::join).hasCause(boom);
    assertThat(calls).endsWith("level.uncovered", "level.covered", "menu.enter");
  }

  @Test
  void otherHooksFailuresAreReportedAndTheChangeGoesOn() {
    level.failsInHooks = true;

    pushAll(level, menu);
    scenes.pop().join();
    scenes.pop().join();

    assertThat(errors)
        .extracting(GameLoopError::callback)
        .containsExactly("onCovered", "onUncovered", "onExit");
    assertThat(level.scope.isClosed()).isTrue();
  }

  @Test
  void aChangeAskedInAPassBeginsWhenThePassEnds() {
    loop.add((IGameTickable) deltaTime -> scenes.push(menu));
    loop.add((IGameTickable) deltaTime -> calls.add("later in the pass"));

    loop.step(1);

    assertThat(calls).containsExactly("later in the pass", "menu.enter");
  }

  @Test
  void aChangeFromAnotherThreadRunsOnTheLoopThread() {
    loop.step(1);
    List<Thread> threads = new ArrayList<>();
    level.entry = transition -> threads.add(Thread.currentThread());

    CompletableFuture<Void> pushed = CompletableFuture.supplyAsync(() -> scenes.push(level)).join();
    assertThat(calls).isEmpty();
    pushed.join();

    assertThat(threads).containsExactly(Thread.currentThread());
  }

  @Test
  void cancellingWithdrawsAChangeThatHasNotBegun() {
    level.entry = transition -> transition.waitFor(work);
    scenes.push(level);

    scenes.push(menu).cancel(false);
    work.complete(null);
    scenes.push(dialog).join();

    assertThat(scenes.getStack()).containsExactly(level, dialog);
  }

  @Test
  void onDestroyAllExitTopFirstBeforeTheirSystemsStop() {
    pushAll(level, menu);

    loop.close();

    assertThat(calls)
        .containsExactly("menu.exit", "level.exit", "menu.system stops", "level.system stops");
    assertThat(scenes.getStack()).isEmpty();
    assertThat(level.scope.isClosed()).isTrue();
  }

  @Test
  void destroyCancelsAnEntryAndTheChangesBehindIt() {
    level.entry = transition -> transition.waitFor(work);
    CompletableFuture<Void> entering = scenes.push(level);
    CompletableFuture<Void> waiting = scenes.push(menu);

    loop.close();

    assertThat(entering).isCancelled();
    assertThat(waiting).isCancelled();
    assertThat(calls).containsExactly("level.enter", "level.exit");
  }

  @Test
  void aSceneMayDestroyTheGameAsItEnters() {
    pushAll(level);
    menu.entry = transition -> loop.close();

    CompletableFuture<Void> pushed = scenes.push(menu);
    loop.whenDestroyed().join();

    assertThat(pushed).isCancelled();
    assertThat(calls).containsSubsequence("menu.enter", "menu.exit", "level.exit");
    assertThat(errors).isEmpty();
  }

  @Test
  void aChangeAfterDestroyIsIgnoredWithAWarningThatNamesIt() {
    loop.close();

    assertThat(scenes.replace(level)).isCompleted();

    assertThat(calls).isEmpty();
    assertThat(log).singleElement().asString().contains("replace");
  }

  @Test
  void scenesThatKeepReplacingEachOtherAreReportedAndFramesGoOn() {
    IGameScene restless =
        new IGameScene() {
          @Override
          public void onEnter(Transition transition) {
            scenes.replace(this);
          }
        };

    scenes.push(restless);
    assertThat(errors).hasSize(1);
    loop.step(1);

    assertThat(loop.getFrameIndex()).isEqualTo(1);
    assertThat(errors).hasSize(2);
  }

  @Test
  void aDeepStackUnwindsWithoutOverflow() {
    for (int i = 0; i < 20_000; i++) {
      scenes.push(transition -> {});
    }
    assertThat(scenes.getStack()).hasSize(20_000);

    scenes.popAll().join();

    assertThat(scenes.getStack()).isEmpty();
    assertThat(errors).isEmpty();
  }

  private void pushAll(Scene... all) {
    for (Scene scene : all) {
      scenes.push(scene).join();
    }
    loop.drain();
    calls.clear();
  }

  private List<String> nextFrame() {
    loop.drain();
    ticked.clear();
    rendered.clear();
    loop.step(1);
    return ticked;
  }

  private void fail() {
    throw boom;
  }

  /** A scene that is also its own one system. */
  private final class Scene
      implements IGameScene, IGameTickable, IGameRenderable, IGameStoppedListener {
    private final String name;
    Consumer<Transition> entry = transition -> transition.scope().add(this);
    GameScope scope;
    boolean pauses = true;
    boolean failsInHooks;

    Scene(String name) {
      this.name = name;
    }

    @Override
    public void onEnter(Transition transition) {
      calls.add(name + ".enter");
      scope = transition.scope();
      entry.accept(transition);
    }

    @Override
    public void onCovered() {
      hook("covered");
    }

    @Override
    public void onUncovered() {
      hook("uncovered");
    }

    @Override
    public void onExit() {
      hook("exit");
    }

    @Override
    public boolean pausesScenesBelow() {
      return pauses;
    }

    @Override
    public void tick(float deltaTime) {
      ticked.add(name);
    }

    @Override
    public void render(float alpha) {
      rendered.add(name);
    }

    @Override
    public void onStopGame(Transition transition) {
      calls.add(name + ".system stops");
    }

    private void hook(String hook) {
      calls.add(name + "." + hook);
      if (failsInHooks) {
        fail();
      }
    }
  }

  @Test
  void aScenePausesThoseBelowUnlessItSaysOtherwise() {
    scenes.push(level);
    scenes.push(transition -> {});
    loop.step(1);
    assertThat(ticked).isEmpty();
  }
}

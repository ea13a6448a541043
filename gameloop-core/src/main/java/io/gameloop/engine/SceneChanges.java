package io.gameloop.engine;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopException;
import io.gameloop.GameScope;
import io.gameloop.IGameLoop;
import io.gameloop.internal.kernel.LoopInternals;
import io.gameloop.internal.lifecycle.Lane;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a loop's scene changes one at a time. Its fields belong to the loop thread. */
final class SceneChanges implements SceneManager {
  /** Scenes that keep asking for one another must not keep the next frame from coming. */
  private static final int MAX_CHAINED = 10_000;

  private record Change(Consumer<StepSequence> plan, CompletableFuture<Void> future) {}

  private final LoopInternals internals;
  private final SceneStack stack;
  private final Lane lane = Lane.ofScenes();
  private final Queue<Change> waiting = new ArrayDeque<>(1);
  private @Nullable StepSequence running;
  private boolean busy;
  private int chained;

  private SceneChanges(IGameLoop loop) {
    this.internals = LoopInternals.of(loop);
    this.stack = new SceneStack(loop);
  }

  static SceneChanges attachedTo(IGameLoop loop) {
    SceneChanges scenes = new SceneChanges(loop);
    scenes.internals.onClosing(scenes::exitAll);
    return scenes;
  }

  @Override
  public CompletableFuture<Void> push(IGameScene scene) {
    requireNonNull(scene, "scene");
    return ask("push", steps -> enter(scene, steps.then(stack::coverTop)));
  }

  @Override
  public CompletableFuture<Void> replace(IGameScene scene) {
    requireNonNull(scene, "scene");
    return ask("replace", steps -> enter(scene, exit(1, steps)));
  }

  @Override
  public CompletableFuture<Void> pop() {
    return ask("pop", steps -> exit(1, steps).then(stack::uncoverTop));
  }

  @Override
  public CompletableFuture<Void> popAll() {
    return ask("popAll", steps -> exit(stack.size(), steps));
  }

  @Override
  public List<IGameScene> getStack() {
    return stack.scenes();
  }

  private StepSequence exit(int scenes, StepSequence steps) {
    for (int i = Math.min(scenes, stack.size()); i > 0; i--) {
      steps.thenAwait(() -> stack.exitTop().closeAsync());
    }
    return steps;
  }

  private void enter(IGameScene scene, StepSequence steps) {
    steps.thenStep(
        done -> {
          GameScope scope = stack.add(scene);
          return internals.callListener(
              lane,
              scene,
              "onEnter",
              () -> scope,
              transition -> {
                stack.setTopPausesBelow(scene.pausesScenesBelow());
                scene.onEnter(transition);
              },
              failure -> {
                if (failure != null) {
                  internals.report(scene, "onEnter", failure);
                  undoEntry(steps);
                  steps.thenAwait(() -> CompletableFuture.failedFuture(failure));
                }
                done.accept(null);
              });
        });
  }

  private void undoEntry(StepSequence steps) {
    steps.thenAwait(() -> stack.removeTop().closeAsync()).then(stack::uncoverTop);
  }

  private CompletableFuture<Void> ask(String call, Consumer<StepSequence> plan) {
    if (internals.isClosing()) {
      internals.warn("SceneManager." + call + "() was ignored, because the game is destroyed.");
      return CompletableFuture.completedFuture(null);
    }
    Change change = new Change(plan, internals.newFuture("SceneManager." + call + "()", lane));
    internals.submit(() -> enqueue(change));
    return change.future;
  }

  private void enqueue(Change change) {
    if (internals.isClosing()) {
      change.future.cancel(false);
      return;
    }
    waiting.add(change);
    if (!busy) {
      busy = true;
      internals.afterPass(this::beginNext);
    }
  }

  private void beginNext() {
    Change change = waiting.poll();
    while (change != null && change.future.isCancelled()) {
      change = waiting.poll();
    }
    if (change == null) {
      busy = false;
      chained = 0;
      return;
    }
    CompletableFuture<Void> future = change.future;
    running = new StepSequence(internals::isClosing, failure -> finish(future, failure));
    StepSequence steps = running;
    change.plan.accept(steps);
    future.whenComplete((result, thrown) -> abandonIfCancelled(future, steps));
    steps.run();
  }

  /** Any thread. Only an entry's wait can be given up; a leaving scene's stop work never is. */
  private void abandonIfCancelled(CompletableFuture<Void> future, StepSequence steps) {
    if (future.isCancelled() && !internals.isClosing()) {
      internals.submit(() -> internals.afterPass(() -> steps.divert(this::undoEntry)));
    }
  }

  private void finish(CompletableFuture<Void> future, @Nullable Throwable failure) {
    running = null;
    StepSequence.settle(future, failure);
    if (internals.isClosing()) {
      return;
    }
    if (++chained < MAX_CHAINED || waiting.isEmpty()) {
      internals.afterPass(this::beginNext);
      return;
    }
    chained = 0;
    internals.report(
        this,
        "scene change",
        new GameLoopException(
            MAX_CHAINED
                + " scene changes ran back to back, so the rest wait for the next frame. Look for"
                + " scenes that ask for one another in onEnter."));
    internals.nextFrame(this::beginNext);
  }

  /** Leaves the scopes to the closing loop, so that all systems stop in its one order. */
  private void exitAll() {
    if (running != null) {
      running.cancel();
    }
    while (!waiting.isEmpty()) {
      waiting.remove().future.cancel(false);
    }
    while (stack.size() > 0) {
      stack.exitTop();
    }
  }
}

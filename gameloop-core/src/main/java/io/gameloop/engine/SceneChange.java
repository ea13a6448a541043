package io.gameloop.engine;

import io.gameloop.GameScope;
import io.gameloop.Transition;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.sequence.Activity;
import io.gameloop.internal.sequence.DeferredWork;
import io.gameloop.internal.sequence.ListenerCall;
import io.gameloop.internal.sequence.ListenerCalls;
import io.gameloop.internal.sequence.Sequence;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One change of the stack of scenes. Each kind has a method that appends its steps. */
final class SceneChange extends Sequence {
  private final SceneStack stack;
  private final ListenerCalls listeners;
  private final ErrorReporter errors;
  private @Nullable ListenerCall entry;

  SceneChange(
      SceneStack stack, ListenerCalls listeners, ErrorReporter errors, DeferredWork deferred) {
    super(deferred::markPending);
    this.stack = stack;
    this.listeners = listeners;
    this.errors = errors;
  }

  void push(IGameScene scene) {
    thenRun(stack::coverTop).thenRun(() -> enter(scene));
  }

  void replace(IGameScene scene) {
    thenExit(1).thenRun(() -> enter(scene));
  }

  void pop() {
    thenExit(1).thenRun(stack::uncoverTop);
  }

  void popAll() {
    thenExit(stack.size());
  }

  private Sequence thenExit(int scenes) {
    for (int i = Math.min(scenes, stack.size()); i > 0; i--) {
      thenAwaitFuture(() -> stack.exitTop().closeAsync());
    }
    return this;
  }

  private void enter(IGameScene scene) {
    GameScope scope = stack.add(scene);
    Consumer<Transition> onEnter =
        transition -> {
          stack.setTopPausesBelow(scene.pausesScenesBelow());
          scene.onEnter(transition);
        };
    entry =
        new ListenerCall(
            listeners,
            new ListenerCall.Target(scene.getClass(), "onEnter", () -> scope, onEnter),
            Activity.SCENE_CHANGE,
            failure -> entered(scene, failure));
    then(entry);
  }

  private void entered(IGameScene scene, @Nullable Throwable failure) {
    if (failure != null) {
      errors.reportWithoutThrowing(ErrorSource.of(scene), "onEnter", failure);
      undoEntry(failure);
    }
    wake();
  }

  private void undoEntry(Throwable cause) {
    abort(cause);
    thenAwaitFuture(() -> stack.removeTop().closeAsync()).thenRun(stack::uncoverTop);
  }

  /** Only the wait for an entry can be given up. A leaving scene's stop work never is. */
  @Override
  protected void onCancel(CancellationException cause) {
    if (entry != null && entry.isWaiting()) {
      undoEntry(cause);
    }
  }
}

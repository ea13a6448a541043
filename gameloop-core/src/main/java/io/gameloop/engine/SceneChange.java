package io.gameloop.engine;

import static java.util.Objects.requireNonNull;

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

  /** The scene that is entering, and the call of its {@code onEnter}. */
  private SceneStack.@Nullable Entry entering;

  private @Nullable ListenerCall onEnter;

  /** The loading screen, once it has entered. */
  private SceneStack.@Nullable Entry loadingScreen;

  SceneChange(
      SceneStack stack, ListenerCalls listeners, ErrorReporter errors, DeferredWork deferred) {
    super(deferred::markPending);
    this.stack = stack;
    this.listeners = listeners;
    this.errors = errors;
  }

  void push(IGameScene scene, @Nullable IGameScene screen) {
    thenRun(stack::coverTop).thenRun(() -> enter(scene, screen));
  }

  void replace(IGameScene scene, @Nullable IGameScene screen) {
    thenExit(stack.top(), false).thenRun(() -> enter(scene, screen));
  }

  void pop() {
    thenExit(stack.top(), true).thenRun(stack::uncoverTop);
  }

  void remove(IGameScene scene) {
    thenExit(stack.find(scene), true).thenRun(stack::uncoverTop);
  }

  void popAll() {
    for (int i = stack.size(); i > 0; i--) {
      thenAwaitFuture(() -> stack.exit(requireNonNull(stack.top()), false));
    }
  }

  private Sequence thenExit(SceneStack.@Nullable Entry entry, boolean reveal) {
    return entry == null ? this : thenAwaitFuture(() -> stack.exit(entry, reveal));
  }

  private void enter(IGameScene scene, @Nullable IGameScene screen) {
    if (screen == null) {
      thenEnter(stack.add(scene));
      return;
    }
    SceneStack.Entry screenEntry = stack.add(screen);
    thenEnter(screenEntry);
    thenRun(
        () -> {
          loadingScreen = screenEntry;
          SceneStack.Entry entry = stack.addBehindLoadingScreen(scene);
          thenEnter(entry);
          thenRun(() -> stack.finishLoading(entry));
          thenExit(screenEntry, true).thenRun(stack::uncoverTop);
        });
  }

  private void thenEnter(SceneStack.Entry entry) {
    IGameScene scene = entry.scene;
    Consumer<Transition> method =
        transition -> {
          stack.configure(entry);
          scene.onEnter(transition);
        };
    entering = entry;
    onEnter =
        new ListenerCall(
            listeners,
            new ListenerCall.Target(scene.getClass(), "onEnter", () -> entry.scope, method),
            Activity.SCENE_CHANGE,
            failure -> entered(scene, failure));
    then(onEnter);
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
    thenAwaitFuture(() -> stack.discard(requireNonNull(entering)));
    thenExit(loadingScreen, true).thenRun(stack::uncoverTop);
  }

  /** Only the wait for an entry can be given up. A leaving scene's stop work never is. */
  @Override
  protected void onCancel(CancellationException cause) {
    if (onEnter != null && onEnter.isWaiting()) {
      undoEntry(cause);
    }
  }
}

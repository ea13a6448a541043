package io.gameloop.internal.tick;

import static java.util.Objects.requireNonNull;

import io.gameloop.IGameAsyncTickable;
import io.gameloop.IGameTickable;
import io.gameloop.internal.clock.Nanos;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.internal.thread.StageListener;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Calls {@code tickAsync} whenever the work of the last call is done. */
final class AsyncTick implements IGameTickable {
  private final ElementCalls element;
  private final IGameAsyncTickable instance;
  private final LoopThread thread;
  private @Nullable CompletableFuture<?> work;
  private boolean left;
  private long owed;

  AsyncTick(ElementCalls element, IGameAsyncTickable instance, LoopThread thread) {
    this.element = element;
    this.instance = instance;
    this.thread = thread;
  }

  boolean isBusy() {
    return work != null && !work.isDone();
  }

  @Override
  public void tick(float frameDelta) {
    owed = Nanos.add(owed, element.deltaNanos());
    if (isBusy()) {
      return;
    }
    float seconds = Nanos.toSeconds(owed);
    owed = 0;
    work = null;
    CompletableFuture<?> begun =
        requireNonNull(instance.tickAsync(seconds), "tickAsync returned null");
    work = begun;
    if (left) {
      cancel();
    } else if (!begun.isDone() || begun.isCompletedExceptionally()) {
      begun.whenComplete((result, failure) -> ended(failure));
    }
  }

  private void ended(@Nullable Throwable failure) {
    if (failure == null && thread.journal() != null) {
      thread.workEnded(StageListener.OTHER_WORK, () -> {}); // So that a recording notes it.
    } else if (failure != null) {
      Throwable cause = ErrorReporter.unwrap(failure);
      thread.workEnded(
          StageListener.OTHER_WORK,
          () -> {
            if (!(left && cause instanceof CancellationException)) {
              element.failed(CallKind.ASYNC.callback, cause);
            }
          });
    }
  }

  void cancel() {
    left = true;
    if (work != null) {
      work.cancel(true);
    }
  }
}

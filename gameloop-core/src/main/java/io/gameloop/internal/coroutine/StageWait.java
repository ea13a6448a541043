package io.gameloop.internal.coroutine;

import io.gameloop.coroutine.CoroutineHandle;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.thread.StageListener;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** A fiber's wait for a stage, which may complete on any thread. */
final class StageWait {
  private final StageListener watch;
  private @Nullable Fiber fiber;
  private @Nullable CompletableFuture<?> joined;
  private boolean sleeping;
  private boolean done;
  private @Nullable Throwable failure;

  private StageWait(Fiber fiber) {
    this.fiber = fiber;
    this.watch = new StageListener(fiber.coroutine.shared.thread, this::ended);
  }

  static StageWait of(CompletionStage<?> stage, Fiber fiber) {
    StageWait work = new StageWait(fiber);
    work.watch.watch(stage);
    return work;
  }

  static StageWait joining(CoroutineHandle other, Fiber fiber) {
    CompletableFuture<Void> finished = other.whenFinished();
    StageWait work = of(finished.handle((result, failure) -> Boolean.TRUE), fiber);
    work.joined = finished;
    return work;
  }

  private void ended(@Nullable Throwable cause) {
    done = true;
    failure = cause == null ? null : ErrorReporter.unwrap(cause);
    if (sleeping && fiber != null) {
      fiber.coroutine.wakeSoon(fiber);
    }
  }

  /** Returns whether the fiber must wait, in which case it is woken when the stage completes. */
  boolean sleepUnlessDone() {
    sleeping = !done;
    return sleeping;
  }

  @Nullable Throwable failure() {
    return failure;
  }

  /** Lets go of the fiber, since the stage may live long. */
  void abandon() {
    fiber = null;
    watch.close();
    if (joined != null) {
      joined.cancel(false);
    }
  }
}

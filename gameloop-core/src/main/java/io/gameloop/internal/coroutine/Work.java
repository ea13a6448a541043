package io.gameloop.internal.coroutine;

import io.gameloop.coroutine.CoroutineHandle;
import io.gameloop.internal.fault.Faults;
import io.gameloop.internal.thread.WorkWatch;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** A fiber's wait for a stage, which may complete on any thread. */
final class Work {
  private final WorkWatch watch;
  private @Nullable Fiber fiber;
  private @Nullable CompletableFuture<?> joined;
  private boolean sleeping;
  private boolean done;
  private @Nullable Throwable failure;

  private Work(Fiber fiber) {
    this.fiber = fiber;
    this.watch = new WorkWatch(fiber.coroutine.shared.thread, this::ended);
  }

  static Work of(CompletionStage<?> stage, Fiber fiber) {
    Work work = new Work(fiber);
    work.watch.watch(stage);
    return work;
  }

  static Work joining(CoroutineHandle other, Fiber fiber) {
    CompletableFuture<Void> finished = other.whenFinished();
    Work work = of(finished.handle((result, failure) -> Boolean.TRUE), fiber);
    work.joined = finished;
    return work;
  }

  private void ended(@Nullable Throwable cause) {
    done = true;
    failure = cause == null ? null : Faults.unwrap(cause);
    if (sleeping && fiber != null) {
      fiber.coroutine.wakeSoon(fiber);
    }
  }

  /** Tells whether the fiber must wait, in which case it is woken when the stage completes. */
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

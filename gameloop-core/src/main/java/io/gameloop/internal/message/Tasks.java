package io.gameloop.internal.message;

import io.gameloop.diagnostics.TimedCall;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.monitor.Origin;
import io.gameloop.internal.monitor.Profiler;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.thread.LoopFuture;
import io.gameloop.internal.thread.LoopQueue;
import io.gameloop.internal.thread.LoopThread;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Implements {@code execute} and {@code call}. Any thread may call those. */
public final class Tasks {
  /** A task that is dropped if its scope has closed by its turn. */
  private record ScopedTask(ScopeNode scope, Runnable task) {}

  // What a recording notes of these calls.
  private static final String EXECUTE = "an outside execute";
  private static final String CALL = "an outside call";

  private final LoopThread thread;
  private final LoopQueue queue;
  private final ErrorReporter errors;
  private final Profiler profiler;

  public Tasks(LoopThread thread, ErrorReporter errors, Profiler profiler) {
    this.profiler = profiler;
    this.thread = thread;
    this.queue = thread.queue();
    this.errors = errors;
  }

  public void execute(ScopeNode scope, Runnable task) {
    Origin.note(task.getClass());
    offer(scope, LoopQueue.Kind.TASK, scope.parent() == null ? task : new ScopedTask(scope, task));
  }

  public <T extends @Nullable Object> CompletableFuture<T> call(ScopeNode scope, Callable<T> task) {
    Origin.note(task.getClass());
    LoopFuture<T> future = thread.newFuture("call()");
    Runnable call = () -> complete(scope, future, task);
    boolean sealed = queue.isSealed() && !thread.isInside();
    boolean ran = !sealed && !scope.isClosed() && thread.runInPlace(CALL, call);
    if (!ran && !offer(scope, LoopQueue.Kind.DEFERRED_TASK, call)) {
      future.cancel(false);
    }
    return future;
  }

  private <T extends @Nullable Object> void complete(
      ScopeNode scope, LoopFuture<T> future, Callable<T> task) {
    int depth = profiler.begin();
    try {
      if (scope.isClosed()) {
        future.cancel(false);
      } else if (!future.isCancelled()) {
        future.complete(task.call());
      }
    } catch (Throwable failure) {
      future.completeExceptionally(failure);
      if (failure instanceof OutOfMemoryError) {
        errors.report(ErrorSource.of(task), "task", failure);
      }
    }
    if (depth != Profiler.OFF) {
      profiler.end(depth, TimedCall.Kind.TASK, task.getClass(), "", scope);
    }
  }

  /** Returns false if the task is dropped, because its scope is closed or about to be. */
  private boolean offer(ScopeNode scope, LoopQueue.Kind kind, Object task) {
    if (!scope.isClosed()
        && thread.offer(kind, kind == LoopQueue.Kind.TASK ? EXECUTE : CALL, task)) {
      return true;
    }
    if (scope.parent() != null && (scope.isClosed() || queue.isSealed())) {
      return false;
    }
    throw queue.refusal(kind);
  }

  /** Returns the class names of the tasks that callbacks have queued. */
  public List<String> ownTaskNames() {
    List<String> names = new ArrayList<>(0);
    for (Object item : queue.ownItems(kind -> kind == LoopQueue.Kind.TASK)) {
      if (!(item instanceof ScopedTask scoped)) {
        names.add(item.getClass().getName());
      } else if (!scoped.scope().isClosed()) {
        names.add(scoped.task().getClass().getName());
      }
    }
    return names;
  }

  /** Runs a task or a call that has been taken from the queue, on the loop thread. */
  public void run(Object item) {
    if (!(item instanceof ScopedTask scoped)) {
      run((Runnable) item, null);
    } else if (!scoped.scope().isClosed()) {
      run(scoped.task(), scoped.scope());
    }
  }

  private void run(Runnable task, @Nullable ScopeNode scope) {
    int depth = profiler.beginUnlessInternal(task.getClass());
    try {
      task.run();
    } catch (Throwable failure) {
      errors.report(ErrorSource.of(task), "task", failure);
    }
    if (depth != Profiler.OFF) {
      profiler.end(depth, TimedCall.Kind.TASK, task.getClass(), "", scope);
    }
  }
}

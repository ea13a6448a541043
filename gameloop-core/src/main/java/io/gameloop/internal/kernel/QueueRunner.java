package io.gameloop.internal.kernel;

import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.lifecycle.Lifecycle;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.thread.LoopQueue;
import io.gameloop.internal.thread.LoopThread;

/** Runs what waits in the loop's queue. */
final class QueueRunner {
  /** A task that is dropped if its scope has closed by its turn. */
  record ScopedTask(ScopeNode owner, Runnable task) {}

  private final LoopQueue inbox;
  private final LoopThread thread;
  private final Lifecycle lifecycle;
  private final Commands commands;
  private final ErrorReporter errors;

  QueueRunner(Kernel kernel) {
    this.thread = kernel.thread;
    this.inbox = thread.inbox();
    this.lifecycle = kernel.lifecycle;
    this.commands = kernel.commands;
    this.errors = kernel.errors;
  }

  /** Runs what was queued before this call, and lets newcomers catch up. */
  void runAll() {
    thread.workSignal().rearm();
    long end = inbox.end();
    lifecycle.settle(false);
    while (commands.hasDeliverable() || inbox.hasItemBefore(end)) {
      // A task or a command is a pass. A call is not, so a row of adds catches up together.
      if (commands.hasDeliverable() || inbox.nextKind().isPass()) {
        lifecycle.settle(true);
      }
      runNext(end);
      lifecycle.settle(false);
    }
    lifecycle.settle(true);
  }

  boolean runNext(long end) {
    if (commands.hasDeliverable()) {
      commands.deliverHeld();
    } else if (!inbox.hasItemBefore(Math.min(end, inbox.end()))) {
      return false;
    } else if (inbox.nextKind() == LoopQueue.Kind.COMMAND) {
      commands.accept(inbox.take());
    } else {
      run(inbox.take());
    }
    return true;
  }

  private void run(Object item) {
    if (!(item instanceof ScopedTask scoped)) {
      run((Runnable) item);
    } else if (!scoped.owner().isClosed()) {
      run(scoped.task());
    }
  }

  private void run(Runnable task) {
    try {
      task.run();
    } catch (Throwable failure) {
      errors.report(ErrorSource.of(task), "task", failure);
    }
  }
}

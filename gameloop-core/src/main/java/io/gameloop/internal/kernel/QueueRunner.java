package io.gameloop.internal.kernel;

import io.gameloop.internal.fault.Culprit;
import io.gameloop.internal.fault.Faults;
import io.gameloop.internal.lifecycle.Lifecycle;
import io.gameloop.internal.scope.Owner;
import io.gameloop.internal.thread.Inbox;
import io.gameloop.internal.thread.LoopThread;

/** Runs what waits in the loop's queue. */
final class QueueRunner {
  /** A task that is dropped if its scope has closed by its turn. */
  record ScopedTask(Owner owner, Runnable task) {}

  private final Inbox inbox;
  private final LoopThread thread;
  private final Lifecycle lifecycle;
  private final Commands commands;
  private final Faults faults;

  QueueRunner(Kernel kernel) {
    this.thread = kernel.thread;
    this.inbox = thread.inbox();
    this.lifecycle = kernel.lifecycle;
    this.commands = kernel.commands;
    this.faults = kernel.faults;
  }

  /** Runs what was queued before this call, and lets newcomers catch up. */
  void runAll() {
    thread.bell().rearm();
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
    } else if (inbox.nextKind() == Inbox.Kind.COMMAND) {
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
      faults.report(Culprit.of(task), "task", failure);
    }
  }
}

package io.gameloop.internal.lifecycle;

import io.gameloop.internal.message.Commands;
import io.gameloop.internal.message.Tasks;
import io.gameloop.internal.thread.LoopQueue;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.internal.thread.WorkSignal;

/** Runs the calls, tasks and commands that wait in the loop's queue. */
public final class QueueRunner {
  private final LoopQueue queue;
  private final WorkSignal workSignal;
  private final BetweenPasses betweenPasses;
  private final Commands commands;
  private final Tasks tasks;

  public QueueRunner(
      LoopThread thread, BetweenPasses betweenPasses, Commands commands, Tasks tasks) {
    this.queue = thread.queue();
    this.workSignal = thread.workSignal();
    this.betweenPasses = betweenPasses;
    this.commands = commands;
    this.tasks = tasks;
  }

  /** Runs what was queued before this call, and lets new elements catch up. */
  public void runAll() {
    workSignal.rearm();
    long end = queue.end();
    betweenPasses.runWithoutCatchUp();
    while (commands.hasDeliverable() || queue.hasItemBefore(end)) {
      // A task or a command is a pass. A call is not, so a row of adds catches up together.
      if (commands.hasDeliverable() || queue.nextKind().isPass()) {
        betweenPasses.run();
      }
      runNext(end);
      betweenPasses.runWithoutCatchUp();
    }
    betweenPasses.run();
  }

  /** Runs one item that was queued before a mark, and returns whether there was one. */
  boolean runNext(long end) {
    if (commands.hasDeliverable()) {
      commands.deliverHeld();
    } else if (!queue.hasItemBefore(Math.min(end, queue.end()))) {
      return false;
    } else if (queue.nextKind() == LoopQueue.Kind.COMMAND) {
      commands.accept(queue.take());
    } else {
      tasks.run(queue.take());
    }
    return true;
  }

  /** Returns whether commands that were held back can now be delivered. */
  public boolean hasHeldCommands() {
    return commands.hasDeliverable();
  }
}

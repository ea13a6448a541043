package io.gameloop.internal.lifecycle;

import io.gameloop.internal.message.Commands;
import io.gameloop.internal.message.Tasks;
import io.gameloop.internal.thread.Journal;
import io.gameloop.internal.thread.LoopQueue;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.internal.thread.WorkSignal;
import io.gameloop.tools.Input;

/** Runs the calls, tasks and commands that wait in the loop's queue. */
public final class QueueRunner {
  private final LoopThread thread;
  private final LoopQueue queue;
  private final WorkSignal workSignal;
  private final BetweenPasses betweenPasses;
  private final Commands commands;
  private final Tasks tasks;

  public QueueRunner(
      LoopThread thread, BetweenPasses betweenPasses, Commands commands, Tasks tasks) {
    this.thread = thread;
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
    if (commands.hasDeliverable() || queue.hasItemBefore(end) || thread.journal() != null) {
      runItems(end);
    }
    betweenPasses.run();
  }

  private void runItems(long queued) {
    Journal journal = thread.journal();
    long end = journal != null && journal.holdsQueue() ? 0 : queued;
    setInQueue(true);
    try {
      while (runNextAndSettle(end)) {
        betweenPasses.runWithoutCatchUp();
      }
    } finally {
      setInQueue(false);
    }
  }

  private void setInQueue(boolean inQueue) {
    Journal journal = thread.journal();
    if (journal != null) {
      journal.setInQueue(inQueue);
    }
  }

  /** A task or a command is a pass. A call is not, so a row of adds catches up together. */
  private boolean runNextAndSettle(long end) {
    Journal journal = thread.journal();
    boolean held = commands.hasDeliverable();
    Input replayed =
        journal == null || held ? null : journal.nextInQueue(!queue.hasItemBefore(end));
    if (journal != null && replayed != null) {
      if (replayed.kind() == Input.Kind.COMMAND) {
        betweenPasses.run();
      }
      journal.applyNext();
      return true;
    }
    if (!held && !queue.hasItemBefore(end)) {
      return false;
    }
    if (held || queue.nextKind().isPass()) {
      betweenPasses.run();
    }
    runNext(end);
    return true;
  }

  /** Runs one item that was queued before a mark, and returns whether there was one. */
  boolean runNext(long end) {
    if (commands.hasDeliverable()) {
      commands.deliverHeld();
      return true;
    }
    if (!queue.hasItemBefore(Math.min(end, queue.end()))) {
      return false;
    }
    boolean isCommand = queue.nextKind() == LoopQueue.Kind.COMMAND;
    Object label = queue.nextLabel();
    Object item = queue.take();
    Journal journal = thread.journal();
    if (journal != null && label == null) {
      journal.countOwnItem();
    } else if (journal != null && label != null) {
      journal.beginOutside(
          isCommand ? Journal.input(Input.Kind.COMMAND, "", 0, Commands.commandOf(item)) : label);
    }
    try {
      if (isCommand) {
        commands.accept(item, label == null);
      } else {
        tasks.run(item);
      }
    } finally {
      if (journal != null) {
        journal.endOutside();
      }
    }
    return true;
  }

  /** Returns whether a drain would find anything in the queue. */
  public boolean hasItems() {
    return queue.hasItemBefore(queue.end()) || commands.hasDeliverable();
  }

  /** Returns whether commands that were held back can now be delivered. */
  public boolean hasHeldCommands() {
    return commands.hasDeliverable();
  }
}

package io.gameloop.internal.save;

import io.gameloop.internal.thread.Journal;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.tools.Input;
import io.gameloop.tools.Turn;

/** What recording and replaying share: they count their way through a turn in the same way. */
abstract class PlacedJournal extends Journal {
  final LoopThread thread;

  /** The items from callbacks that the queue has run in this turn. */
  int ownItems;

  /** The ticks of input sources that have ended in this turn. */
  int sourceTicks;

  boolean inQueue;

  /** Whether a call from outside is running that a recording can only note. */
  boolean inUnrecordedCall;

  PlacedJournal(LoopThread thread) {
    this.thread = thread;
  }

  @Override
  public void beginTurn(Turn turn, long deltaNanos) {
    ownItems = 0;
    sourceTicks = 0;
  }

  @Override
  public void beginOutside(Object label) {
    inUnrecordedCall = !(label instanceof Input);
  }

  @Override
  public final void endOutside() {
    inUnrecordedCall = false;
  }

  @Override
  public final void setInQueue(boolean now) {
    inQueue = now;
  }

  @Override
  public final void countOwnItem() {
    ownItems++;
  }

  /** Runs the end of some work as a callback would, whatever has brought it about. */
  final void asCallback(Runnable action) {
    boolean outer = inUnrecordedCall;
    inUnrecordedCall = false;
    try {
      action.run();
    } finally {
      inUnrecordedCall = outer;
    }
  }
}

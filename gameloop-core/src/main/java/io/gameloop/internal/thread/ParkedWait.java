package io.gameloop.internal.thread;

import java.util.concurrent.locks.LockSupport;

/**
 * One thread's wait for a loop, as short spells of parking that another thread can end early. It
 * keeps any interrupt.
 */
final class ParkedWait implements AutoCloseable {
  private final WaitSet own;
  private final WaitSet drainers;
  private boolean draining;
  private boolean interrupted = Thread.interrupted();

  ParkedWait(WaitSet own, WaitSet drainers) {
    this.own = own;
    this.drainers = drainers;
    own.addCurrent();
  }

  /** Sets whether queued work wakes the thread too. */
  void setDraining(boolean drains) {
    if (drains && !draining) {
      drainers.addCurrent();
    } else if (!drains && draining) {
      drainers.removeCurrent();
    }
    draining = drains;
  }

  void park(long nanos) {
    LockSupport.parkNanos(this, nanos);
    interrupted |= Thread.interrupted();
  }

  boolean isInterrupted() {
    return interrupted;
  }

  @Override
  public void close() {
    own.removeCurrent();
    setDraining(false);
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}

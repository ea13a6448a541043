package io.gameloop.host;

import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import org.jspecify.annotations.Nullable;

/**
 * One loop and its absolute deadlines. Any thread may {@link #serve} it at any time: it runs only
 * what is due, and on one thread at a time.
 */
final class PacedLoop {
  // An updater, not an AtomicInteger: with thousands of rooms each further object is a cache miss.
  private static final AtomicIntegerFieldUpdater<PacedLoop> CALLERS =
      AtomicIntegerFieldUpdater.newUpdater(PacedLoop.class, "callers");

  private final FrameClock clock;
  private final long periodNanos;
  private final int maxLateFrames;
  private volatile @Nullable FrameTarget target;
  private volatile boolean drainWanted;

  /** Calls to serve not yet answered. Whoever raises it from zero answers them all. */
  private volatile int callers;

  private long deadline;

  PacedLoop(FrameTarget target, Pace pace, long firstDeadline, FrameClock clock) {
    this.target = target;
    this.periodNanos = pace.periodNanos();
    this.maxLateFrames = pace.maxLateFrames();
    this.deadline = firstDeadline;
    this.clock = clock;
  }

  /**
   * Runs the frames due at {@code now} and any drain asked for, or leaves that to the thread that
   * is already at it. Returns the latest time it has read, which saves the caller a reading.
   */
  long serve(long now) {
    if (CALLERS.getAndIncrement(this) != 0) {
      return now;
    }
    int answered = 1;
    while (true) {
      now = runLateAndDueFrames(now);
      if (drainWanted) {
        drain();
      }
      answered = CALLERS.addAndGet(this, -answered);
      if (answered == 0) {
        return now;
      }
      now = clock.nanoTime();
    }
  }

  private long runLateAndDueFrames(long now) {
    if (now - deadline < 0) {
      return now;
    }
    // After a stall between frames, even the first of them is a late one.
    int lateFrames = now - deadline >= periodNanos ? 1 : 0;
    for (FrameTarget loop = target; loop != null; loop = target) {
      // An interrupt that one frame left standing must not break another's blocking calls.
      Thread.interrupted();
      loop.frame(periodNanos);
      deadline += periodNanos;
      now = clock.nanoTime();
      if (now - deadline < 0) {
        break;
      }
      if (lateFrames++ >= maxLateFrames) {
        long dropped = (now - deadline) / periodNanos + 1;
        deadline += dropped * periodNanos;
        loop.framesDropped(dropped, periodNanos);
        break;
      }
    }
    return now;
  }

  private void drain() {
    drainWanted = false;
    FrameTarget loop = target;
    if (loop != null) {
      loop.drain();
    }
  }

  /** Has the next serve drain the loop. Returns false if that had been asked for already. */
  boolean askForDrain() {
    if (drainWanted) {
      return false;
    }
    drainWanted = true;
    return true;
  }

  boolean isBeingServed() {
    return callers != 0;
  }

  boolean wantsDrain() {
    return drainWanted;
  }

  /** When the next frame is due. Only for a thread that alone serves this loop. */
  long deadline() {
    return deadline;
  }

  /** The loop, or null once it is disconnected. */
  @Nullable FrameTarget target() {
    return target;
  }

  void disconnect() {
    target = null;
  }
}

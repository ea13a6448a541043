package io.gameloop.host;

import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * One loop that runs at a fixed rate, with its next deadline. Any thread may call {@link #runIfDue}
 * at any time: it runs only what is due, and on one thread at a time.
 */
final class ScheduledLoop {
  /**
   * The calls to runIfDue not yet handled. The thread that raises it from zero handles them all.
   */
  private final AtomicInteger callers = new AtomicInteger();

  private final FrameClock clock;
  private final long periodNanos;
  private final int maxLateFrames;
  private volatile @Nullable FrameTarget target;
  private volatile boolean drainRequested;

  private long deadline;

  /** The late frames that have run, or are about to, since the loop was last on time. */
  private int lateFrames;

  ScheduledLoop(FrameTarget target, FrameRate rate, long firstDeadline, FrameClock clock) {
    this.target = target;
    this.periodNanos = rate.periodNanos();
    this.maxLateFrames = rate.maxLateFrames();
    this.deadline = firstDeadline;
    this.clock = clock;
  }

  /**
   * Runs the frames due at {@code now} and any requested drain, or leaves that to the thread that
   * is already running this loop. A loop that is late catches up for at most about one period in
   * each call, so that it does not starve the other loops of its thread.
   *
   * @return the latest time that it has read, which saves the caller a reading of the clock
   */
  long runIfDue(long now) {
    if (callers.getAndIncrement() != 0) {
      return now;
    }
    int handled = 1;
    while (true) {
      now = runLateAndDueFrames(now);
      if (drainRequested) {
        drain();
      }
      handled = callers.addAndGet(-handled);
      if (handled == 0) {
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
    if (lateFrames == 0 && now - deadline >= periodNanos) {
      lateFrames = 1;
    }
    long start = now;
    for (FrameTarget loop = target; loop != null; loop = target) {
      // An interrupt that one frame left pending must not break another's blocking calls.
      Thread.interrupted();
      loop.frame(periodNanos);
      deadline += periodNanos;
      now = clock.nanoTime();
      if (now - deadline < 0) {
        lateFrames = 0;
        break;
      }
      if (lateFrames++ >= maxLateFrames) {
        long dropped = (now - deadline) / periodNanos + 1;
        deadline += dropped * periodNanos;
        lateFrames = 0;
        loop.framesDropped(dropped, periodNanos);
        break;
      }
      if (now - start >= periodNanos) {
        break;
      }
    }
    return now;
  }

  private void drain() {
    drainRequested = false;
    FrameTarget loop = target;
    if (loop != null) {
      loop.drain();
    }
  }

  /** Makes the next run drain the loop. Returns false if that had been requested already. */
  boolean requestDrain() {
    if (drainRequested) {
      return false;
    }
    drainRequested = true;
    return true;
  }

  boolean isRunning() {
    return callers.get() != 0;
  }

  boolean isDrainRequested() {
    return drainRequested;
  }

  /** Returns when the next frame is due. Call it only if no other thread runs this loop. */
  long deadline() {
    return deadline;
  }

  /** Returns the loop, or null once it is disconnected. */
  @Nullable FrameTarget target() {
    return target;
  }

  void disconnect() {
    target = null;
  }
}

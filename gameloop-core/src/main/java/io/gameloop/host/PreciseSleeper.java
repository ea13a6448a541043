package io.gameloop.host;

/**
 * Sleeps until a deadline more precisely than the operating system does. It parks until shortly
 * before the deadline, and spins for the rest. That margin adapts to how late recent parks have
 * returned. It is not thread-safe.
 */
final class PreciseSleeper {
  /** Spinning takes at most one part in this many of the period, and so of a core. */
  private static final int SPIN_SHARE = 64;

  private static final long MAX_MARGIN_NANOS = 1_000_000;

  /** The margin shrinks by one part in this many a frame, so it remembers a few seconds. */
  private static final int DECAY = 256;

  private final FrameClock clock;
  private final long maxMarginNanos;
  private long marginNanos;

  PreciseSleeper(FrameClock clock, long periodNanos) {
    this.clock = clock;
    this.maxMarginNanos = Math.min(periodNanos / SPIN_SHARE, MAX_MARGIN_NANOS);
    this.marginNanos = maxMarginNanos;
  }

  /** Returns the time on waking: the deadline or later, unless the thread was unparked. */
  long sleepUntil(long deadline) {
    long now = clock.nanoTime();
    long wakeAt = deadline - marginNanos;
    if (wakeAt - now > 0) {
      clock.park(wakeAt - now);
      now = clock.nanoTime();
      if (wakeAt - now > 0) {
        return now;
      }
      adaptTo(now - wakeAt);
    }
    while (deadline - now > 0) {
      clock.spin();
      now = clock.nanoTime();
    }
    return now;
  }

  private void adaptTo(long oversleepNanos) {
    long wanted = Math.max(3 * oversleepNanos, marginNanos - marginNanos / DECAY);
    marginNanos = Math.min(wanted, maxMarginNanos);
  }
}

package io.gameloop.internal.clock;

import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * Arithmetic on nanoseconds. Clocks may wrap round, so times are compared by their difference, and
 * the two limits here keep every such difference within a long.
 */
public final class Nanos {
  /** About 146 years. A wait this long never ends. */
  public static final long NEVER = 1L << 62;

  /** About 36 years. No frame moves a clock further. */
  public static final long LONGEST_FRAME = 1L << 60;

  /** The default time provider, and the only one that is known to tell real time. */
  public static final LongSupplier SYSTEM_CLOCK = System::nanoTime;

  private Nanos() {}

  /** Converts a duration that is not negative, saturating at {@link #NEVER}. */
  public static long of(Duration duration) {
    return duration.getSeconds() > NEVER / 1_000_000_000
        ? NEVER
        : Math.min(duration.toNanos(), NEVER);
  }

  public static long add(long a, long b) {
    return a >= NEVER - b ? NEVER : a + b;
  }

  public static float toSeconds(long nanos) {
    return (float) (nanos * 1e-9);
  }
}

package io.gameloop.host;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;

/** The checked settings of a fixed rate. */
record Pace(long periodNanos, int maxLateFrames) {
  static final int DEFAULT_MAX_LATE_FRAMES = 5;

  /** Over 70 years, yet short enough that the difference of two deadlines cannot overflow. */
  private static final long LONGEST_PERIOD_NANOS = Long.MAX_VALUE / 4;

  private static final long SECOND_NANOS = 1_000_000_000;

  Pace {
    checkMaxLateFrames(maxLateFrames);
    periodNanos = Math.min(periodNanos, LONGEST_PERIOD_NANOS);
  }

  static Pace hz(double framesPerSecond, int maxLateFrames) {
    if (!(framesPerSecond > 0) || Double.isInfinite(framesPerSecond)) {
      throw new IllegalArgumentException(
          "framesPerSecond must be finite and above 0, but was " + framesPerSecond);
    }
    return new Pace((long) Math.ceil(SECOND_NANOS / framesPerSecond), maxLateFrames);
  }

  static Pace every(Duration period, int maxLateFrames) {
    return new Pace(positiveNanos(period, "period"), maxLateFrames);
  }

  static long positiveNanos(Duration duration, String name) {
    requireNonNull(duration, name);
    if (duration.isNegative() || duration.isZero()) {
      throw new IllegalArgumentException(name + " must be above 0, but was " + duration);
    }
    return NANOSECONDS.convert(duration);
  }

  static int checkMaxLateFrames(int maxLateFrames) {
    if (maxLateFrames < 0) {
      throw new IllegalArgumentException(
          "maxLateFrames must be 0 or more, but was " + maxLateFrames);
    }
    return maxLateFrames;
  }

  /** Whether a start or a close would wait unreasonably long for the next frame. */
  boolean drainsBetweenFrames() {
    return periodNanos > SECOND_NANOS;
  }

  /** The first of {@code origin + n * period}, for any whole n, that lies after {@code now}. */
  static long firstAfter(long now, long origin, long periodNanos) {
    return now + periodNanos - Math.floorMod(now - origin, periodNanos);
  }
}

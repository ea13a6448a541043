package io.gameloop.host;

import static java.util.Objects.requireNonNull;

import java.time.Duration;

/** The validated settings of a fixed rate: the period, and the limit on late frames. */
record FrameRate(long periodNanos, int maxLateFrames) {
  static final int DEFAULT_MAX_LATE_FRAMES = 5;

  /** Over 70 years, yet short enough that the difference of two deadlines cannot overflow. */
  private static final long MAX_PERIOD_NANOS = Long.MAX_VALUE / 4;

  private static final long SECOND_NANOS = 1_000_000_000;

  FrameRate {
    checkMaxLateFrames(maxLateFrames);
    periodNanos = Math.min(periodNanos, MAX_PERIOD_NANOS);
  }

  static FrameRate hz(double framesPerSecond, int maxLateFrames) {
    if (!(framesPerSecond > 0) || Double.isInfinite(framesPerSecond)) {
      throw new IllegalArgumentException(
          "framesPerSecond must be finite and above 0, but was " + framesPerSecond);
    }
    return new FrameRate((long) Math.ceil(SECOND_NANOS / framesPerSecond), maxLateFrames);
  }

  static FrameRate every(Duration period, int maxLateFrames) {
    return new FrameRate(positiveNanos(period, "period"), maxLateFrames);
  }

  static long positiveNanos(Duration duration, String name) {
    requireNonNull(duration, name);
    if (duration.isNegative() || duration.isZero()) {
      throw new IllegalArgumentException(name + " must be above 0, but was " + duration);
    }
    boolean fits = duration.compareTo(Duration.ofNanos(Long.MAX_VALUE)) < 0;
    return fits ? duration.toNanos() : Long.MAX_VALUE;
  }

  static int checkMaxLateFrames(int maxLateFrames) {
    if (maxLateFrames < 0) {
      throw new IllegalArgumentException(
          "maxLateFrames must be 0 or more, but was " + maxLateFrames);
    }
    return maxLateFrames;
  }

  /** Returns whether a start or a close would wait unreasonably long for the next frame. */
  boolean drainsBetweenFrames() {
    return periodNanos > SECOND_NANOS;
  }

  /**
   * Returns the first of {@code origin + n * period}, for any whole n, that lies after {@code now}.
   */
  static long firstAfter(long now, long origin, long periodNanos) {
    return now + periodNanos - Math.floorMod(now - origin, periodNanos);
  }
}

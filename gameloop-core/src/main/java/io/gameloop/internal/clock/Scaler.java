package io.gameloop.internal.clock;

/**
 * Scales deltas to whole nanoseconds, and carries each remainder over so that no time is lost. The
 * arithmetic is exact, so the total does not depend on how the time was divided into frames.
 */
public final class Scaler {
  /** A scale of 1. Scales are counted in billionths. */
  public static final long ONE = 1_000_000_000;

  /** The carry at first, which rounds totals to the nearest nanosecond. */
  private static final long HALF = ONE / 2;

  private long carry = HALF;

  /** Reads a scale as the decimal that was meant: ten seconds at 0.7f must make seven. */
  public static long billionths(float scale) {
    double millionths = Math.rint(scale * 1e6);
    return Math.round((float) (millionths / 1e6) == scale ? millionths * 1e3 : scale * 1e9);
  }

  /** Scales a delta, and keeps the remainder for the next. */
  public long scale(long nanos, long scale) {
    if (scale == ONE) {
      return nanos;
    }
    long scaled = scale(nanos, scale, carry);
    carry = (nanos % ONE * (scale % ONE) + carry) % ONE;
    return scaled;
  }

  /** Returns what {@link #scale(long, long)} would, given its carry. */
  public static long scale(long nanos, long scale, long carry) {
    if ((double) nanos * (double) scale >= (double) Nanos.LONGEST_FRAME * ONE) {
      return Nanos.LONGEST_FRAME;
    }
    long fraction = scale % ONE;
    return nanos * (scale / ONE) + nanos / ONE * fraction + (nanos % ONE * fraction + carry) / ONE;
  }

  /** Scales one delta by itself, to the nearest nanosecond. */
  public static long round(long nanos, long scale) {
    return scale == ONE ? nanos : scale(nanos, scale, HALF);
  }

  /** Returns the remainder so far, in billionths of a nanosecond. */
  public long carry() {
    return carry;
  }

  public void setCarry(long carry) {
    this.carry = carry;
  }
}

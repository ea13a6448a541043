package io.gameloop.internal.clock;

/** Scales deltas to whole nanoseconds, carrying each remainder over so that no time is lost. */
public final class Scaler {
  private double carry;

  /** Reads a scale as the decimal that was meant: ten seconds at 0.7f must make seven. */
  public static double decimal(float scale) {
    double rounded = Math.rint(scale * 1e6) / 1e6;
    return (float) rounded == scale ? rounded : scale;
  }

  public long scale(long nanos, double scale) {
    if (scale == 1) {
      return nanos;
    }
    double exact = nanos * scale + carry;
    if (exact >= (double) Nanos.LONGEST_FRAME) {
      return Nanos.LONGEST_FRAME;
    }
    long whole = Math.round(exact);
    carry = exact - (double) whole;
    return whole;
  }
}

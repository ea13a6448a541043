package io.gameloop.benchmarks.run;

import java.math.BigDecimal;
import java.math.MathContext;

/** What a figure counts. Printed in ASCII, which every console shows. */
public enum Unit {
  NANOS,
  BYTES,
  /** A share of one core. */
  CORE,
  /** A share of a whole. */
  SHARE,
  ROOMS;

  public String format(double value) {
    return switch (this) {
      case NANOS ->
          Math.abs(value) >= 1e6
              ? round(value / 1e6) + " ms"
              : Math.abs(value) >= 1e3 ? round(value / 1e3) + " us" : round(value) + " ns";
      case BYTES -> (value < 10 ? round(value) : Long.toString(Math.round(value))) + " B";
      case CORE -> round(value * 100) + "% of a core";
      case SHARE -> round(value * 100) + "%";
      case ROOMS -> Math.round(value) + " rooms";
    };
  }

  public static String round(double value) {

    MathContext digits = new MathContext(Math.abs(value) < 1 ? 2 : 3);
    return new BigDecimal(value, digits).stripTrailingZeros().toPlainString();
  }
}

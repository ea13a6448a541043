package io.gameloop.benchmarks.run;

import java.util.Locale;

/** How long to measure. */
public enum Effort {
  FULL(1),
  /** For tuning: a rougher figure, sooner. */
  QUICK(0.4),
  /** Only shows that everything runs and does the right work; its figures mean nothing. */
  SMOKE(0.01);

  private final double share;

  Effort(double share) {
    this.share = share;
  }

  public static Effort named(String name) {
    for (Effort effort : values()) {
      if (effort.name().equalsIgnoreCase(name)) {
        return effort;
      }
    }
    throw new IllegalArgumentException(
        "There is no effort '" + name + "'. Use full, quick or smoke.");
  }

  /** How many times each group is measured, each time in fresh JVMs. */
  public int rounds() {
    return switch (this) {
      case FULL -> 5;
      case QUICK -> 3;
      case SMOKE -> 1;
    };
  }

  /** Scales a time or a number of repeats, to no less than 1. */
  public int scale(int full) {
    return (int) Math.ceil(full * share);
  }

  /** The size of a workload, which only a smoke pass cuts. */
  public int size(int full) {
    return this == SMOKE ? scale(full) : full;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}

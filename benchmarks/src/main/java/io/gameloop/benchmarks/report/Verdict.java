package io.gameloop.benchmarks.report;

import io.gameloop.benchmarks.run.Goal;
import java.util.Locale;

/** What an interval says of a goal. */
enum Verdict {
  MET,
  MISSED,
  UNDECIDED;

  /** A goal is decided only if the whole interval lies on one side of it. */
  static Verdict of(Goal goal, Interval interval) {
    if (Double.isNaN(interval.low()) || Double.isNaN(interval.high())) {
      return UNDECIDED;
    }
    boolean low = goal.allows(interval.low());
    boolean high = goal.allows(interval.high());
    if (low != high) {
      return UNDECIDED;
    }
    return low ? MET : MISSED;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}

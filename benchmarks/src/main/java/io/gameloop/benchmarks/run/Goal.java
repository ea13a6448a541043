package io.gameloop.benchmarks.run;

/** A limit that a figure or a ratio should stay at or under, or else at or over. */
public record Goal(double limit, boolean upper) {
  public boolean allows(double value) {
    return upper ? value <= limit : value >= limit;
  }
}

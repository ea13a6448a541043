package io.gameloop.benchmarks.report;

import java.util.Arrays;

/** An estimate from independent samples, and the range in which the true value should lie. */
record Interval(double low, double middle, double high) {
  /** Student's t for a two-sided 99% interval, from one degree of freedom up. */
  private static final double[] T = {63.657, 9.925, 5.841, 4.604, 4.032, 3.707, 3.499, 3.355, 3.25};

  /** The mean, with its 99% confidence interval. One sample sets no bounds. */
  static Interval ofMean(double... samples) {
    int n = samples.length;
    double mean = Arrays.stream(samples).average().orElseThrow();
    if (n == 1) {
      return new Interval(Double.NEGATIVE_INFINITY, mean, Double.POSITIVE_INFINITY);
    }
    double variance = Arrays.stream(samples).map(x -> (x - mean) * (x - mean)).sum() / (n - 1);
    double margin = T[Math.min(n - 2, T.length - 1)] * Math.sqrt(variance / n);
    return new Interval(mean - margin, mean, mean + margin);
  }

  /**
   * The geometric mean, so that a ratio and its inverse tell the same story. Samples that are not
   * all positive have none, and get the plain mean.
   */
  static Interval ofRatios(double... samples) {
    if (Arrays.stream(samples).anyMatch(x -> x <= 0)) {
      return ofMean(samples);
    }
    Interval logs = ofMean(Arrays.stream(samples).map(Math::log).toArray());
    return new Interval(Math.exp(logs.low), Math.exp(logs.middle), Math.exp(logs.high));
  }

  /** For exact counts: the median, from the least to the greatest. */
  static Interval ofCounts(double... samples) {
    double[] sorted = Arrays.stream(samples).sorted().toArray();
    return new Interval(sorted[0], sorted[sorted.length / 2], sorted[sorted.length - 1]);
  }
}

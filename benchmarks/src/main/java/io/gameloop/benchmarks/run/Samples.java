package io.gameloop.benchmarks.run;

import java.util.Arrays;

/** Repeated readings of one quantity. */
public final class Samples {
  private double[] values = new double[1_024];
  private int size;

  public void add(double value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, 2 * size);
    }
    values[size++] = value;
  }

  public double median() {
    return percentile(50);
  }

  /** By nearest rank. */
  public double percentile(int percent) {
    Arrays.sort(values, 0, size);
    return values[(int) Math.ceil(size * (percent / 100.0)) - 1];
  }
}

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

  /** The mean of the middle half, which neither a stall nor a change of speed moves by much. */
  public double interquartileMean() {
    Arrays.sort(values, 0, size);
    return Arrays.stream(values, size / 4, size - size / 4).average().orElseThrow();
  }

  /** By nearest rank. */
  public double percentile(int percent) {
    Arrays.sort(values, 0, size);
    return values[(int) Math.ceil(size * (percent / 100.0)) - 1];
  }
}

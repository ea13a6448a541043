package io.gameloop.benchmarks.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class SamplesTest {
  @Test
  void interquartileMeanIgnoresAStall() {
    Samples samples = new Samples();
    DoubleStream.of(9_000, 10, 20, 1, 10, 2, 20, 50).forEach(samples::add);
    assertThat(samples.interquartileMean()).isEqualTo(15);
  }

  @Test
  void oneSampleIsItsOwnMeanAndMedian() {
    Samples samples = new Samples();
    samples.add(7);
    assertThat(samples.interquartileMean()).isEqualTo(7);
    assertThat(samples.median()).isEqualTo(7);
  }
}

package io.gameloop.benchmarks.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class IntervalTest {
  @Test
  void meanOfFiveHasStudentsMargin() {
    // The standard error is sqrt(2.5 / 5), and t is 4.604 for four degrees of freedom.
    Interval interval = Interval.ofMean(1, 2, 3, 4, 5);
    assertThat(interval.middle()).isEqualTo(3);
    assertThat(interval.low()).isCloseTo(-0.2555, within(1e-4));
    assertThat(interval.high()).isCloseTo(6.2555, within(1e-4));
  }

  @Test
  void oneSampleSetsNoBounds() {
    assertThat(Interval.ofRatios(1)).isEqualTo(new Interval(0, 1, Double.POSITIVE_INFINITY));
  }

  @Test
  void inverseRatiosGetTheInverseInterval() {
    Interval ours = Interval.ofRatios(2, 4, 8);
    Interval theirs = Interval.ofRatios(0.5, 0.25, 0.125);
    assertThat(ours.middle()).isCloseTo(4, within(1e-9));
    assertThat(ours.low() * theirs.high()).isCloseTo(1, within(1e-9));
  }

  @Test
  void ratiosWithAZeroGetThePlainMean() {
    assertThat(Interval.ofRatios(0, 1, 2)).isEqualTo(Interval.ofMean(0, 1, 2));
  }

  @Test
  void countsSpanTheirLeastAndGreatest() {
    assertThat(Interval.ofCounts(48, 0, 16)).isEqualTo(new Interval(0, 16, 48));
  }

  @Test
  void intervalHoldsTheTrueRatio99TimesIn100() {
    SplittableRandom random = new SplittableRandom(1);
    for (int jvms = 2; jvms <= 10; jvms++) {
      int held = 0;
      for (int run = 0; run < 10_000; run++) {
        double[] ratios = new double[jvms];
        Arrays.setAll(ratios, i -> 0.5 * Math.exp(0.2 * random.nextGaussian()));
        Interval interval = Interval.ofRatios(ratios);
        held += interval.low() <= 0.5 && 0.5 <= interval.high() ? 1 : 0;
      }
      assertThat(held).as("of %d JVMs", jvms).isBetween(9_860, 9_940);
    }
  }
}

package io.gameloop.benchmarks.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.benchmarks.run.Goal;
import org.junit.jupiter.api.Test;

class VerdictTest {
  private static final Goal AT_MOST_1 = new Goal(1, true);
  private static final Goal AT_LEAST_1 = new Goal(1, false);

  @Test
  void intervalOnOneSideDecides() {
    Interval below = new Interval(0.7, 0.8, 0.9);
    Interval above = new Interval(1.1, 1.2, 1.3);
    assertThat(Verdict.of(AT_MOST_1, below)).isEqualTo(Verdict.MET);
    assertThat(Verdict.of(AT_MOST_1, above)).isEqualTo(Verdict.MISSED);
    assertThat(Verdict.of(AT_LEAST_1, below)).isEqualTo(Verdict.MISSED);
    assertThat(Verdict.of(AT_LEAST_1, above)).isEqualTo(Verdict.MET);
  }

  @Test
  void intervalAcrossTheLimitIsUndecidedWhereverItsMiddleIs() {
    assertThat(Verdict.of(AT_MOST_1, new Interval(0.2, 0.5, 1.01))).isEqualTo(Verdict.UNDECIDED);
    assertThat(Verdict.of(AT_LEAST_1, new Interval(0.2, 0.5, 1.01))).isEqualTo(Verdict.UNDECIDED);
  }

  @Test
  void limitItselfMeetsTheGoal() {
    assertThat(Verdict.of(AT_MOST_1, Interval.ofCounts(1))).isEqualTo(Verdict.MET);
    assertThat(Verdict.of(AT_LEAST_1, Interval.ofCounts(1))).isEqualTo(Verdict.MET);
  }

  @Test
  void peerThatMeasuredZeroDecidesNothing() {
    assertThat(Verdict.of(AT_MOST_1, Interval.ofRatios(1, Double.POSITIVE_INFINITY)))
        .isEqualTo(Verdict.UNDECIDED);
  }
}

package io.gameloop.internal.monitor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

final class CallTimingTest {
  private final CallTiming timing = new CallTiming();

  @Test
  void newestFrameMakesUpASixteenthOfTheAverage() {
    timing.add(0, 1600);
    assertThat(timing.average()).isEqualTo(1600);
    timing.add(1, 1000);
    timing.add(1, 2200);
    assertThat(timing.average()).isEqualTo(1700);
    assertThat(timing.longest()).isEqualTo(3200);
    assertThat(timing.lastFrame()).isOne();
  }

  @Test
  void averageOfZeroIsAnAverageToo() {
    timing.add(1, 0);
    timing.add(2, 1600);
    assertThat(timing.average()).isEqualTo(100);
  }

  @Test
  void spikeCountsUntilTheEndOfTheNextWindowOf64Frames() {
    timing.add(640, 1600);
    for (long frame = 641; frame < 768; frame++) {
      timing.add(frame, 0);
      assertThat(timing.longest()).isEqualTo(1600);
    }
    timing.add(768, 0);
    assertThat(timing.longest()).isZero();
  }

  @Test
  void pastIsForgottenOnlyAfterAWholeWindowWithNoCall() {
    timing.add(640, 1600);
    timing.add(767, 0);
    assertThat(timing.average()).isEqualTo(1500);
    timing.add(832, 16);
    assertThat(timing.average()).isEqualTo(16);
    assertThat(timing.longest()).isEqualTo(16);
  }
}

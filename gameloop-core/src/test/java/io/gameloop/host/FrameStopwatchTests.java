package io.gameloop.host;

import static io.gameloop.host.FakeClock.MILLI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class FrameStopwatchTests {

  @Test
  void aLongGapIsClampedAndNotOwedLater() {
    FakeClock clock = new FakeClock();
    FrameStopwatch stopwatch = new FrameStopwatch(FrameStopwatch.DEFAULT_MAX_DELTA, clock);

    LongStream laps =
        LongStream.of(90, 16, 60_000, 17)
            .map(
                millis -> {
                  clock.advance(millis * MILLI);
                  return stopwatch.lap() / MILLI;
                });

    assertThat(laps).containsExactly(0L, 16L, 250L, 17L);
  }

  @Test
  void aLimitOfZeroIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new FrameStopwatch(Duration.ZERO))
        .withMessage("maxDelta must be above 0, but was PT0S");
  }
}

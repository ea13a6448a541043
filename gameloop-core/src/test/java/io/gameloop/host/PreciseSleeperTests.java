package io.gameloop.host;

import static io.gameloop.host.FakeClock.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PreciseSleeperTests {
  @Test
  void spinsForASixtyFourthOfAShortPeriodAtMost() {
    FakeClock clock = new FakeClock();
    new PreciseSleeper(clock, 64 * 5_000).sleepUntil(clock.nanoTime() + 64 * 5_000);
    assertThat(clock.spun()).isEqualTo(5_000);
    assertThat(clock.elapsed()).isEqualTo(64 * 5_000);
  }

  @Test
  void marginShrinksSlowlyAfterAPunctualSleep() {
    FakeClock clock = new FakeClock();
    PreciseSleeper sleeper = new PreciseSleeper(clock, 100 * MILLI);
    sleeper.sleepUntil(clock.nanoTime() + 100 * MILLI);
    sleeper.sleepUntil(clock.nanoTime() + 100 * MILLI);
    assertThat(clock.spun()).isBetween(1_990_000L, 1_999_000L);
  }

  @Test
  void threadThatIsUnparkedReturnsTheTimeWithoutSpinning() {
    FakeClock clock = new FakeClock(asked -> asked / 2);
    long woke = new PreciseSleeper(clock, 100 * MILLI).sleepUntil(clock.nanoTime() + 100 * MILLI);
    assertThat(woke).isEqualTo(clock.nanoTime());
    assertThat(clock.spun()).isZero();
  }
}

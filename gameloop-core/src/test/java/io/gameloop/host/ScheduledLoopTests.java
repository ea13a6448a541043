package io.gameloop.host;

import static io.gameloop.host.FakeClock.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The exact edges of one loop's deadlines. */
class ScheduledLoopTests {
  private static final long PERIOD = 50 * MILLI;
  private final FakeClock clock = new FakeClock();

  private ScheduledLoop dueNow(FakeTarget target, int maxLateFrames) {
    return new ScheduledLoop(target, new FrameRate(PERIOD, maxLateFrames), clock.nanoTime(), clock);
  }

  @Test
  void loopThatIsNotDueRunsOnlyADrainThatWasAskedFor() {
    FakeTarget target = new FakeTarget();
    ScheduledLoop loop = dueNow(target, 5);
    loop.requestDrain();
    assertThat(loop.isDrainRequested()).isTrue();
    assertThat(loop.runIfDue(clock.nanoTime() - 1)).isEqualTo(clock.nanoTime() - 1);
    assertThat(target.frames).hasValue(0);
    assertThat(target.drains.availablePermits()).isOne();
  }

  @ParameterizedTest
  @CsvSource({"-1, 1", "0, 2"})
  void nextFrameFollowsAtOnceFromItsDeadlineOn(long beyondAPeriod, int frames) {
    FakeTarget target = new FakeTarget();
    ScheduledLoop loop = dueNow(target, 5);
    clock.advance(PERIOD + beyondAPeriod);
    loop.runIfDue(clock.nanoTime());
    assertThat(target.frames).hasValue(frames);
  }

  @Test
  void frameThatBeginsAWholePeriodLateCountsAsALateOne() {
    FakeTarget target = new FakeTarget();
    ScheduledLoop loop = dueNow(target, 1);
    clock.advance(PERIOD);
    loop.runIfDue(clock.nanoTime());
    assertThat(target.frames).hasValue(1);
    assertThat(loop.deadline()).isEqualTo(clock.nanoTime() + PERIOD);
  }

  @Test
  void frameThatBeginsLessLateLeavesRoomForALateOne() {
    FakeTarget target = new FakeTarget(frame -> clock.advance(1));
    ScheduledLoop loop = dueNow(target, 1);
    clock.advance(PERIOD - 1);
    loop.runIfDue(clock.nanoTime());
    assertThat(target.frames).hasValue(2);
  }

  @Test
  void loopLetsItsThreadGoAfterAPeriodOfCatchingUp() {
    FakeTarget target = new FakeTarget(frame -> clock.advance(PERIOD));
    dueNow(target, 5).runIfDue(clock.nanoTime());
    assertThat(target.frames).hasValue(1);
  }

  @Test
  void onlyALoopSlowerThanOneFrameASecondIsDrainedBetweenFrames() {
    assertThat(FrameRate.hz(1, 0).drainsBetweenFrames()).isFalse();
    assertThat(FrameRate.hz(0.999, 0).drainsBetweenFrames()).isTrue();
  }
}

package io.gameloop.host;

import static io.gameloop.host.FakeClock.MILLI;
import static java.time.Duration.ofNanos;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.gameloop.IGameTickable;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FrameStopwatchTests {
  private static final int FRAMES = 6_000;
  private static final long STEP = 16_666_667;

  private final FakeClock clock = new FakeClock();
  private final FrameStopwatch stopwatch =
      new FrameStopwatch(FrameStopwatch.DEFAULT_MAX_DELTA, clock);
  private final GameLoop loop =
      new GameLoop(GameLoopConfig.defaults().withLogger((level, text, cause) -> {}));
  private FrameTarget target;
  private long givenNanos;

  @BeforeEach
  void startLoop() {
    loop.add((IGameTickable) delta -> givenNanos += Math.round(delta * 1e9));
    loop.startAsync().join();
    loop.setUpdateAdapter(
        connected -> {
          target = connected;
          return () -> {};
        });
  }

  @AfterEach
  void closeLoop() {
    loop.setUpdateAdapter(IUpdateAdapter.MANUAL);
    loop.close();
  }

  @Test
  void aLongGapIsClampedAndNotOwedLater() {
    LongStream laps =
        LongStream.of(90, 16, 60_000, 17)
            .map(
                millis -> {
                  clock.advance(millis * MILLI);
                  return stopwatch.lap() / MILLI;
                });

    assertThat(laps).containsExactly(0L, 16L, 250L, 17L);
  }

  @ParameterizedTest
  @ValueSource(doubles = {60, 59.94, 60.05})
  void noiseAroundTheTimestepGivesOneStepAFrame(double displayHz) {
    List<Long> steps = stepsPerFrame(displayHz);

    // A display that is slightly off the fixed rate must gain or lose a step now and then.
    double unavoidable = Math.abs(FRAMES * 60 / displayHz - FRAMES);
    assertThat(steps.stream().filter(count -> count != 1).count())
        .isLessThanOrEqualTo((long) unavoidable + 3);
  }

  @Test
  void aDisplayAtHalfTheFixedRateGivesTwoStepsAFrame() {
    assertThat(stepsPerFrame(30)).filteredOn(count -> count != 2).hasSizeLessThanOrEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(doubles = {24, 40, 50, 59.94, 60, 75, 120, 144})
  void smoothingLosesNoTimeAtAnyRate(double displayHz) {
    Random random = new Random(7);
    stopwatch.runFrame(target);
    for (int frame = 1; frame <= FRAMES; frame++) {
      clock.advance((long) (1e9 / displayHz + (random.nextDouble() - 0.5) * 12 * MILLI));
      stopwatch.runFrame(target);

      assertThat(givenNanos).isCloseTo(clock.elapsed(), within(STEP / 4 + 20_000));
    }
  }

  @Test
  void timeBeyondTheClampIsCountedAsDroppedFramesUnlessTheHostWasIdle() {
    stopwatch.runFrame(target);
    clock.advance(250 * MILLI);
    stopwatch.runFrame(target);
    clock.advance(60_000 * MILLI);
    stopwatch.runFrameOnDemand(target);
    assertThat(loop.stats().droppedFrames()).isZero();

    clock.advance(1_250 * MILLI);
    stopwatch.runFrame(target);

    assertThat(loop.stats().droppedFrames()).isEqualTo(60);
    assertThat(givenNanos).isEqualTo(750 * MILLI);
  }

  /** Runs frames that come up to 2 ms before or after each refresh of a display. */
  private List<Long> stepsPerFrame(double displayHz) {
    Random random = new Random(1);
    List<Long> steps = new ArrayList<>();
    stopwatch.runFrame(target);
    for (int frame = 1; frame <= FRAMES; frame++) {
      long at = (long) (frame * 1e9 / displayHz + (random.nextDouble() - 0.5) * 4 * MILLI);
      clock.advance(at - clock.elapsed());
      long before = loop.getFixedStepIndex();
      stopwatch.runFrame(target);
      steps.add(loop.getFixedStepIndex() - before);
    }
    return steps;
  }

  @Test
  void aLimitOfZeroIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new FrameStopwatch(Duration.ZERO))
        .withMessage("maxDelta must be above 0, but was PT0S");
  }

  /**
   * Returns the delta that a target gets under a limit of 1000 ns, and the frames that it loses.
   */
  private List<Long> frameAfter(long nanos, long timestep) {
    List<Long> told = new ArrayList<>();
    FakeTarget stepped =
        new FakeTarget() {
          @Override
          public long fixedTimestepNanos() {
            return timestep;
          }

          @Override
          public void framesDropped(long count, long periodNanos) {
            told.add(count);
          }
        };
    FrameStopwatch fresh = new FrameStopwatch(ofNanos(1000), clock);
    fresh.lap();
    clock.advance(nanos);
    fresh.runFrame(stepped);
    told.add(0, stepped.lastDelta);
    return told;
  }

  @Test
  void eachTimestepOrPartOfOneBeyondTheLimitIsADroppedFrame() {
    assertThat(frameAfter(1000, 100)).containsExactly(1000L);
    assertThat(frameAfter(1001, 100)).containsExactly(1000L, 1L);
    assertThat(frameAfter(1100, 100)).containsExactly(1000L, 1L);
    assertThat(frameAfter(1101, 100)).containsExactly(1000L, 2L);
  }

  @Test
  void deltaIsRoundedWithinAQuarterOfATimestepAndNeverBeyondTheLimit() {
    assertThat(frameAfter(125, 100)).containsExactly(100L);
    assertThat(frameAfter(126, 100)).containsExactly(126L);
    assertThat(frameAfter(990, 100)).containsExactly(1000L);
    assertThat(frameAfter(1000, 110)).containsExactly(1000L);
    assertThat(frameAfter(990, 505)).containsExactly(990L);
  }

  @Test
  void targetWithNoTimestepGetsTheTimeAsItIsUpToTheLimit() {
    assertThat(frameAfter(101, 0)).containsExactly(101L);
    assertThat(frameAfter(5000, 0)).containsExactly(1000L);
  }
}

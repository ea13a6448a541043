package io.gameloop.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.function.LongConsumer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A stored state may have been edited or damaged, so each value is checked. */
final class LoopStateTest {
  private static final long FOREVER = 1L << 62;
  private static final LoopState.Steps STEPS = new LoopState.Steps(0, 0, 0, 0);

  private static void hasRange(String name, long least, long most, LongConsumer make) {
    make.accept(least);
    make.accept(most);
    refuses(name, least - 1, () -> make.accept(least - 1));
    refuses(name, most + 1, () -> make.accept(most + 1));
  }

  private static void refuses(String name, Object value, ThrowingCallable make) {
    assertThatIllegalArgumentException()
        .isThrownBy(make)
        .withMessage(name + " is out of range: " + value);
  }

  private static LoopState.Timer timer(String channel, long remaining, long interval) {
    return new LoopState.Timer(
        "command", LoopState.ScopeKind.LOOP, "", channel, true, remaining, interval);
  }

  private static LoopState.Clocks clocks(long timestep, long frame, long step, float scale) {
    return new LoopState.Clocks(timestep, frame, step, scale, "", List.of(), List.of());
  }

  private static LoopState.Channel channel(float scale, long carry, long loopCarry) {
    return new LoopState.Channel(
        "",
        scale,
        false,
        false,
        false,
        0,
        carry,
        loopCarry,
        false,
        LoopState.ChannelUse.AWAKE,
        STEPS);
  }

  @Test
  void partHasNoNegativeOrEndlessTime() {
    hasRange("untickedNanos", 0, FOREVER, n -> new LoopState.Part("key", 1, "", 0, n, 0));
    hasRange("intoIntervalNanos", 0, FOREVER, n -> new LoopState.Part("key", 1, "", 0, 0, n));
  }

  @Test
  void timerMayBeOverdueButNeedsAChannel() {
    hasRange("remainingNanos", -FOREVER, FOREVER, n -> timer("UI", n, 0));
    hasRange("intervalNanos", 0, FOREVER, n -> timer("UI", 0, n));
    refuses("channel", "\" \"", () -> timer(" ", 0, 0));
  }

  @Test
  void clocksNeedATimestepAndCountFromZero() {
    assertThat(clocks(1, 0, 0, 1).timestepNanos()).isOne();
    refuses("timestepNanos", 0, () -> clocks(0, 0, 0, 1));
    hasRange("frameIndex", 0, FOREVER, n -> clocks(1, n, 0, 1));
    hasRange("stepIndex", 0, FOREVER, n -> clocks(1, 0, n, 1));
  }

  @ParameterizedTest
  @ValueSource(floats = {-0.5f, Float.NaN, Float.POSITIVE_INFINITY})
  void timeScaleIsFiniteAndMayBeZero(float bad) {
    assertThat(clocks(1, 0, 0, 0).timeScale()).isZero();
    refuses("timeScale", bad, () -> clocks(1, 0, 0, bad));
    refuses("timeScale", bad, () -> channel(bad, 0, 0));
  }

  @Test
  void carryIsLessThanANanosecond() {
    hasRange("scaleCarry", 0, 999_999_999, n -> channel(1, n, 0));
    hasRange("loopScaleCarry", 0, 999_999_999, n -> channel(1, 0, n));
  }

  @Test
  void stepsAreNotNegative() {
    hasRange("remainderNanos", 0, FOREVER, n -> new LoopState.Steps(n, 0, 0, 0));
    hasRange("due", 0, FOREVER, n -> new LoopState.Steps(0, n, 0, 0));
    hasRange("prepaidNanos", 0, FOREVER, n -> new LoopState.Steps(0, 0, n, 0));
    hasRange("framesRunning", -1, FOREVER, n -> new LoopState.Steps(0, 0, 0, n));
    assertThat(new LoopState.ScopeSteps("key", 0, "UI", false, STEPS).levelsUp()).isZero();
    refuses("levelsUp", -1, () -> new LoopState.ScopeSteps("key", -1, "UI", false, STEPS));
  }
}

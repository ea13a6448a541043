package io.gameloop.reliability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.gameloop.GameLoopChannels;
import io.gameloop.IGameTickRate;
import io.gameloop.IGameTickable;
import io.gameloop.coroutine.Routine;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Plays a year, and compares every clock with what whole numbers say it must show. */
class PrecisionTest {
  private static final long YEAR = Duration.ofDays(365).toNanos();
  private static final long SIXTY_HERTZ = 16_666_667;

  private final Logbook log = new Logbook();
  private long firings;
  private long slowFirings;
  private long rounds;
  private long thinnedTicks;
  private float lastDelta;

  @Test
  void yearOfLongFramesLosesNoNanosecond() {
    playAYear(10_000_000_019L, 7_000_000_003L);
  }

  @Test
  @EnabledIfSystemProperty(
      named = "reliability.year",
      matches = "true",
      disabledReason = "It takes minutes; pass -Pyear")
  @Timeout(3600)
  void yearAtSixtyHertzLosesNoNanosecond() {
    playAYear(SIXTY_HERTZ, 20_000_003);
  }

  private void playAYear(long delta, long step) {
    long interval = 31_000_000_007L;
    long frames = YEAR / delta + 1;
    long elapsed = frames * delta;
    try (GameLoop loop = new GameLoop(log.config().withFixedTimestep(Duration.ofNanos(step)))) {
      populate(loop, Duration.ofNanos(interval));

      for (long frame = 0; frame < frames; frame++) {
        loop.frame(delta);
      }

      assertThat(loop.getFrameIndex()).isEqualTo(frames);
      assertThat(loop.getFixedStepIndex()).isEqualTo(elapsed / step);
      assertThat(loop.getInterpolationAlpha(GameLoopChannels.DEFAULT))
          .isCloseTo((float) (elapsed % step) / (float) step, within(1e-6f));
      assertThat(List.of(firings, rounds, thinnedTicks)).containsOnly(elapsed / interval);
      assertThat(slowFirings).isEqualTo(elapsed / 10 / interval);

      loop.frame(interval - elapsed % interval - 1);
      assertThat(List.of(firings, rounds, thinnedTicks)).containsOnly(elapsed / interval);
      loop.frame(1);
      assertThat(List.of(firings, rounds, thinnedTicks)).containsOnly(elapsed / interval + 1);
      loop.frame(SIXTY_HERTZ);
      assertThat(lastDelta).isEqualTo((float) (SIXTY_HERTZ / 1e9));
    }
  }

  private void populate(GameLoop loop, Duration interval) {
    final class Thinned implements IGameTickable, IGameTickRate {
      @Override
      public void tick(float deltaTime) {
        thinnedTicks++;
      }

      @Override
      public Duration getTickInterval() {
        return interval;
      }
    }
    loop.add(new Thinned());
    loop.add((IGameTickable) deltaTime -> lastDelta = deltaTime);
    loop.every(interval, () -> firings++);
    loop.setChannelTimeScale("Slow", 0.1f);
    loop.every(interval, () -> slowFirings++, "Slow");
    loop.startCoroutine(
        Routine.sequence(Routine.delay(interval), Routine.action(() -> rounds++)).loop());
    loop.startAsync().join();
  }
}

package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.all;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.fixedSteps;
import static io.gameloop.coroutine.Routine.frames;
import static io.gameloop.coroutine.Routine.race;
import static io.gameloop.coroutine.Routine.sequence;
import static io.gameloop.coroutine.Routine.until;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofNanos;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.ElementHandle;
import io.gameloop.GamePhase;
import io.gameloop.GameState;
import io.gameloop.IGameAsyncTickable;
import io.gameloop.IGameEarlyTickable;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameLateTickable;
import io.gameloop.IGameRenderable;
import io.gameloop.IGameTickRate;
import io.gameloop.IGameTickable;
import io.gameloop.IUpdateable;
import io.gameloop.ManualScope;
import io.gameloop.TimerHandle;
import io.gameloop.coroutine.Routine;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

final class AllocationTest extends LoopFixture {
  private static final int FRAMES = 2_000;

  private long calls;

  private class Busy
      implements IGameEarlyTickable,
          IGameFixedTickable,
          IGameTickable,
          IGameLateTickable,
          IGameRenderable {
    @Override
    public void earlyTick(float deltaTime) {
      calls++;
    }

    @Override
    public void fixedTick(float fixedDeltaTime) {
      calls++;
    }

    @Override
    public void tick(float deltaTime) {
      calls++;
    }

    @Override
    public void lateTick(float deltaTime) {
      calls++;
    }

    @Override
    public void render(float alpha) {
      calls++;
    }
  }

  private final class Thinned extends Busy implements IGameTickRate {
    @Override
    public Duration getTickInterval() {
      return ofMillis(25);
    }
  }

  private void addElements() {
    CompletableFuture<Void> done = CompletableFuture.completedFuture(null);
    loop.add(new Busy());
    loop.add(new Thinned(), GAMEPLAY);
    loop.openScope("level").register(new Busy()).ui().after(Thinned.class).add();
    loop.add((IUpdateable) () -> calls++);
    loop.add((IGameAsyncTickable) delta -> done);
    loop.hook(GamePhase.FIXED, "count", () -> calls++);
    loop.setChannelTimeScale(GAMEPLAY, 0.7f);
  }

  /**
   * Takes the best of a few rounds, because the JVM itself allocates now and then as it compiles.
   */
  private void warmFramesAllocateNothing() {
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    assertThat(threads.getCurrentThreadAllocatedBytes()).isPositive();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 10 && least > 0; round++) {
      calls = 0;
      long before = threads.getCurrentThreadAllocatedBytes();
      advance(FRAMES);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(calls).as("callbacks made").isGreaterThanOrEqualTo(FRAMES);
    assertThat(least).as("bytes allocated by %d frames", FRAMES).isZero();
  }

  @ParameterizedTest
  @EnumSource(names = {"PLAY", "PAUSE"})
  void frameOfEveryPhaseAllocatesNothing(GameState state) {
    addElements();
    reach(state);
    warmFramesAllocateNothing();
  }

  @Test
  void frameThatRunsOutOfBudgetAllocatesNothing() {
    configure(config -> config.withTickBudget(ofNanos(1)).withTimeProvider(() -> calls));
    addElements();
    play();
    warmFramesAllocateNothing();
  }

  @Test
  void timedFrameAllocatesNothing() {
    addElements();
    loop.subscribe(String.class, event -> calls++);
    loop.every(ofMillis(3), () -> loop.publish("event"));
    loop.startCoroutine(Routine.frames(1).loop());
    loop.setSystemTiming(true);
    play();
    warmFramesAllocateNothing();
  }

  @Test
  void firingTimersAllocateNothing() {
    loop.every(ofMillis(3), () -> calls++);
    loop.openScope("level").every(ofMillis(25), () -> calls++, GAMEPLAY);
    loop.once(ofDays(1), () -> calls++);
    play();
    warmFramesAllocateNothing();
  }

  @ParameterizedTest
  @ValueSource(strings = {"delay", "frames", "fixedSteps", "until", "repeat", "all", "race"})
  void resumingCoroutinesAllocateNothing(String kind) {
    Routine wait =
        switch (kind) {
          case "delay" -> delay(ofMillis(7));
          case "frames" -> frames(1);
          case "fixedSteps" -> fixedSteps(1);
          case "until" -> until(() -> loop.getFrameIndex() % 2 == 0);
          case "repeat" -> delay(ofMillis(7)).andFinally(() -> calls++).repeat(2);
          case "all" -> all(delay(ofMillis(7)), frames(1));
          default -> race(delay(ofSeconds(1)), frames(1));
        };
    loop.startCoroutine(sequence(wait, action(() -> calls += 2)).loop());
    play();
    warmFramesAllocateNothing();
  }

  @Test
  void publishingAllocatesNothingWhileOtherListenersComeAndGo() {
    loop.subscribe(String.class, event -> calls++);
    loop.add((IGameInitListener) it -> it.scope().subscribe(CharSequence.class, event -> calls++));
    loop.add(
        (IGameTickable)
            delta -> {
              loop.publish("heard");
              loop.publish(GameState.OFF);
            });
    play();
    warmFramesAllocateNothing();
  }

  @Test
  void reschedulingAllocatesNothing() {
    TimerHandle fired = loop.once(Duration.ZERO, () -> calls++);
    TimerHandle pending = loop.every(ofSeconds(1), () -> {});
    Duration soon = ofMillis(1);
    Duration later = ofSeconds(2);
    loop.add(
        (IGameLateTickable)
            delta -> {
              fired.reschedule(soon);
              pending.reschedule(later);
            });
    play();
    advance(1);
    warmFramesAllocateNothing();
  }

  @Test
  void conditionsFixedChannelsAndManualScopesAllocateNothing() {
    loop.setChannelFixed(GAMEPLAY, true);
    loop.register(new Busy()).gameplay().when(() -> loop.getFrameIndex() % 2 == 0).add();
    loop.register(new Busy()).states(GameState.PLAY).subStates("").add();
    loop.every(ofMillis(15), () -> calls++, GAMEPLAY);
    ManualScope player = loop.openManualScope("player");
    player.every(ofMillis(15), () -> calls++);
    ElementHandle blinking = loop.add(new Busy());
    loop.add(
        (IGameTickable)
            delta -> {
              player.runDue();
              blinking.setEnabled(!blinking.isEnabled());
            });
    play();
    warmFramesAllocateNothing();
  }
}

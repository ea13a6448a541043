package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.frames;
import static io.gameloop.coroutine.Routine.sequence;
import static io.gameloop.coroutine.Routine.until;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.gameloop.IGameFixedTickable;
import io.gameloop.TimerHandle;
import io.gameloop.diagnostics.ChannelSnapshot;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A channel's clock, fixed channels, and channels that nothing uses. */
final class ChannelTimeTest extends LoopFixture {
  private long millis(String channel) {
    return Duration.ofNanos(loop.getChannelTimeNanos(channel)).toMillis();
  }

  private Runnable stamp(String name) {
    return () ->
        journal.add(name + "@" + millis(GAMEPLAY) + ":" + loop.getCurrentPhase().orElseThrow());
  }

  @Test
  void clockIsScaledStandsStillInAPauseAndOutlastsARestart() {
    loop.setChannelTimeScale(GAMEPLAY, 0.5f);
    frame();
    assertThat(millis(GAMEPLAY)).isZero();
    play();
    loop.setTimeScale(4);
    frame();
    loop.pauseAsync();
    frame();
    loop.restartAsync();
    frame();

    assertThat(millis(GAMEPLAY)).isEqualTo(40);
  }

  @Test
  void channelThatIsNamedLateStartsAtZero() {
    play();
    advance(3);
    assertThat(millis("Late")).isZero();

    loop.once(ofDays(1), () -> {}, "Late");
    assertThat(millis("Late")).isZero();
    frame();
    assertThat(millis("Late")).isEqualTo(10);
  }

  @Test
  void fixedChannelsTimersAndCoroutinesRunRightAfterTheirStep() {
    loop.setChannelFixed(GAMEPLAY, true);
    Runnable step = stamp("step");
    loop.add((IGameFixedTickable) delta -> step.run(), GAMEPLAY);
    loop.once(ofMillis(15), stamp("timer"), GAMEPLAY);
    loop.startCoroutine(sequence(frames(3), action(stamp("frames"))), GAMEPLAY);
    loop.startCoroutine(
        sequence(until(() -> millis(GAMEPLAY) == 10), action(stamp("until"))), GAMEPLAY);
    play();

    frame(9);
    heardNothing();
    frame(25);
    heard(
        "step@10:FIXED until@10:FIXED step@20:FIXED timer@20:FIXED step@30:FIXED frames@30:FIXED");
  }

  @Test
  void fixedChannelsTicksGetTheFramesDeltaAndItsClockTheSteps() {
    Stopwatch watch = new Stopwatch();
    loop.add(watch, GAMEPLAY);
    loop.setChannelFixed(GAMEPLAY, true);
    loop.setChannelTimeScale(GAMEPLAY, 2);
    play();

    frame(17);

    assertThat(watch.ticks).containsExactly(34);
    assertThat(watch.fixed).containsExactly(20);
    assertThat(millis(GAMEPLAY)).isEqualTo(20);
    assertThat(loop.snapshot().channels())
        .singleElement()
        .returns(true, ChannelSnapshot::fixed)
        .returns(ofMillis(20), ChannelSnapshot::time);
  }

  @Test
  void timerMadeByATimerInAFixedChannelWaitsForTheNextStep() {
    loop.setChannelFixed(GAMEPLAY, true);
    loop.once(ofMillis(10), () -> loop.once(Duration.ZERO, stamp("next"), GAMEPLAY), GAMEPLAY);
    play();

    frame(30);

    heard("next@20:FIXED");
  }

  @Test
  void pauseBetweenAStepAndItsTimersKeepsTheirOrder() {
    loop.setChannelFixed(GAMEPLAY, true);
    Runnable step = stamp("step");
    loop.add(
        (IGameFixedTickable)
            delta -> {
              step.run();
              if (millis(GAMEPLAY) == 10) {
                loop.pauseAsync();
              }
            },
        GAMEPLAY);
    loop.once(ofMillis(10), stamp("timer"), GAMEPLAY);
    play();
    frame(20);
    heard("step@10:FIXED");

    loop.resumeAsync();
    frame(0);

    heard("timer@10:FIXED step@20:FIXED");
  }

  @Test
  void timerKeepsItsTimeLeftWhenItsChannelBecomesFixedOrStopsBeingSo() {
    TimerHandle timer = loop.once(ofMillis(100), () -> {}, GAMEPLAY);
    play();
    frame(14);
    loop.setChannelFixed(GAMEPLAY, true);
    frame(7);
    assertThat(timer.remaining()).isEqualTo(ofMillis(76));

    loop.setChannelFixed(GAMEPLAY, false);
    frame(7);
    assertThat(timer.remaining()).isEqualTo(ofMillis(69));
  }

  /** Each unused channel has a twin with the same settings, which a timer keeps in use. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void channelThatNothingUsesKeepsItsSettingsAndItsExactTime(int seed) {
    Random random = new Random(seed);
    for (int i = 0; i < 8; i++) {
      for (String name : List.of("idle" + i, "used" + i)) {
        loop.setChannelTickWhenPaused(name, i % 2 == 0);
        loop.setChannelFixed(name, i >= 6);
      }
      loop.once(ofDays(1), () -> {}, "used" + i);
    }
    play();

    for (int frame = 0; frame < 400; frame++) {
      Runnable change = changeAtRandom(random);
      if (random.nextBoolean()) {
        change.run();
      } else {
        loop.execute(change);
      }
      loop.frame(random.nextInt(25_000_000));
      for (int i = 0; i < 8; i++) {
        // An unused channel keeps no fraction of the loop's scale of its own.
        assertThat(loop.getChannelTimeNanos("idle" + i))
            .as("channel %d in frame %d", i, frame)
            .isCloseTo(loop.getChannelTimeNanos("used" + i), within(8L));
        assertThat(loop.getChannelTimeScale("idle" + i))
            .isEqualTo(loop.getChannelTimeScale("used" + i));
      }
    }
  }

  private Runnable changeAtRandom(Random random) {
    int i = random.nextInt(8);
    float scale = List.of(0f, 0.3f, 1 / 3f, 1f, 1.7f).get(random.nextInt(5));
    boolean on = random.nextBoolean();
    Consumer<String> change =
        switch (random.nextInt(14)) {
          case 0 -> name -> loop.setChannelTimeScale(name, scale);
          case 1 -> name -> loop.setChannelUnscaled(name, on);
          case 2 -> name -> loop.setTimeScale(scale);
          case 3 -> on ? name -> loop.pauseAsync() : name -> loop.resumeAsync();
          case 4 -> name -> loop.once(ofMillis(5), () -> {}, name);
          case 5 -> i >= 6 ? name -> {} : on ? loop::pauseChannelAsync : loop::resumeChannelAsync;
          default -> name -> {};
        };
    return () -> List.of("idle" + i, "used" + i).forEach(change);
  }

  @Test
  void elementAddedToAChannelThatWasLongUnusedTicksInThatFrameAtItsScale() {
    for (int i = 0; i < 20; i++) {
      loop.setChannelTimeScale("channel" + i, 2);
    }
    play();
    advance(5);
    Stopwatch watch = new Stopwatch();
    loop.execute(() -> loop.add(watch, "channel7"));

    frame();

    assertThat(watch.ticks).containsExactly(20);
    assertThat(watch.fixed).containsExactly(20);
    assertThat(millis("channel7")).isEqualTo(120);
    assertThat(loop.snapshot().channels()).hasSize(20);
  }
}

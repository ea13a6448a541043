package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.GameLoopChannels.UI;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofNanos;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class TimeScaleTest extends LoopFixture {
  private final Stopwatch watch = new Stopwatch();

  @BeforeEach
  void playWithAStopwatch() {
    loop.add(watch, GAMEPLAY);
    play();
  }

  private void sawDelta(int millis) {
    assertThat(List.of(watch.early, watch.ticks, watch.late)).containsOnly(List.of(millis));
  }

  @Test
  void channelScaleMultipliesEveryDeltaOfThatChannelAlone() {
    Stopwatch elsewhere = new Stopwatch();
    loop.add(elsewhere, UI);
    loop.setChannelTimeScale(GAMEPLAY, 0.5f);
    frame(20);
    sawDelta(10);
    assertThat(watch.fixed).containsExactly(5, 5);
    assertThat(elsewhere.ticks).containsExactly(20);
    assertThat(loop.getChannelTimeScale(GAMEPLAY)).isEqualTo(0.5f);
  }

  @Test
  void channelAtScaleZeroIsStillCalledEveryFrame() {
    loop.setChannelTimeScale(GAMEPLAY, 0);
    frame();
    sawDelta(0);
    assertThat(watch.fixed).containsExactly(0);
  }

  @Test
  void loopScaleChangesTheNumberOfFixedStepsAndNotTheirSize() {
    assertThat(loop.getTimeScale()).isOne();
    loop.setTimeScale(2);
    frame(20);
    sawDelta(40);
    assertThat(watch.fixed).containsExactly(10, 10, 10, 10);
    assertThat(loop.getTimeScale()).isEqualTo(2);
  }

  @Test
  void scalesMultiply() {
    loop.setTimeScale(0.5f);
    loop.setChannelTimeScale(GAMEPLAY, 3);
    frame(20);
    sawDelta(30);
    assertThat(watch.fixed).containsExactly(30);
  }

  @Test
  void unscaledChannelIgnoresTheLoopsScaleExceptForTheNumberOfSteps() {
    loop.setTimeScale(0.5f);
    loop.setChannelTimeScale(GAMEPLAY, 2);
    loop.setChannelUnscaled(GAMEPLAY, true);
    loop.once(ofMillis(40), note("timer"), GAMEPLAY);
    frame(20);
    sawDelta(40);
    assertThat(watch.fixed).containsExactly(20);
    heard("timer");
  }

  @Test
  void scalesSetInAFrameApplyFromTheNext() {
    loop.execute(
        () -> {
          loop.setTimeScale(2);
          loop.setChannelTimeScale(GAMEPLAY, 3);
        });
    frame();
    sawDelta(10);
    frame();
    assertThat(watch.late).containsExactly(10, 60);
    assertThat(watch.fixed).containsExactly(10, 30, 30);
  }

  @Test
  void fractionsOfANanosecondAreNotLostToScaling() {
    loop.setChannelTimeScale(GAMEPLAY, 0.25f);
    loop.once(ofNanos(3), note("timer"), GAMEPLAY);
    for (int i = 0; i < 3; i++) {
      loop.frame(3);
    }
    heardNothing();
    loop.frame(3);
    heard("timer");
  }

  @Test
  void scaleCountsAsTheDecimalThatWasWritten() {
    loop.setTimeScale(0.7f);
    loop.once(ofSeconds(7), note("timer"));
    play();
    loop.frame(ofSeconds(10).toNanos() - 2);
    heardNothing();
    loop.frame(2);
    heard("timer");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void frameThatAPauseTakesBackLeavesNoFractionOfANanosecond(boolean ofTheLoop) {
    loop.setTimeScale(ofTheLoop ? 0.5f : 1);
    loop.setChannelTimeScale(GAMEPLAY, ofTheLoop ? 1 : 0.5f);
    play();
    loop.execute(loop::pauseAsync);
    loop.frame(1);
    loop.resumeAsync();
    loop.frame(1);
    assertThat(loop.getChannelTimeNanos(GAMEPLAY)).as("half, rounded up").isOne();
    loop.frame(1);
    assertThat(loop.getChannelTimeNanos(GAMEPLAY)).isOne();
  }

  @Test
  void channelThatIsNamedInAFrameSharesTheLoopsFractionOfANanosecond() {
    loop.setTimeScale(0.5f);
    play();
    loop.frame(2);
    loop.execute(() -> loop.once(ofNanos(1), note("fired"), "new"));
    loop.frame(2);
    loop.frame(1);
    heard("fired");
  }
}

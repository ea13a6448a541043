package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.DEFAULT;
import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.GameLoopChannels.UI;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.gameloop.GamePhase;
import io.gameloop.GameScope;
import io.gameloop.IGameFixedTickable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class FixedStepTest extends LoopFixture {
  private final Stopwatch watch = new Stopwatch();

  private void playWithAStopwatch() {
    loop.add(watch, GAMEPLAY);
    play();
  }

  private void sawStepsThenAlpha(int steps, float alpha) {
    assertThat(watch.fixed).hasSize(steps);
    assertThat(watch.alpha).isCloseTo(alpha, within(1e-6f));
    assertThat(loop.getInterpolationAlpha(GAMEPLAY)).isEqualTo(watch.alpha);
    watch.fixed.clear();
  }

  @Test
  void stepFasterThanTheFrameRunsSeveralTimesAndCarriesTheRemainder() {
    playWithAStopwatch();
    frame(35);
    sawStepsThenAlpha(3, 0.5f);
    frame(35);
    sawStepsThenAlpha(4, 0);
  }

  @Test
  void longFrameRunsTheCapAndStartsNoSpiral() {
    configure(config -> config.withFixedTimestep(ofMillis(20)).withMaxFixedStepsPerFrame(5));
    playWithAStopwatch();
    frame(10_005);
    sawStepsThenAlpha(5, 0.25f);
    for (int i = 0; i < 3; i++) {
      frame(20);
      sawStepsThenAlpha(1, 0.25f);
    }
    assertThat(log.warnings()).singleElement().asString().contains("495");
    assertThat(loop.stats().droppedSteps()).isEqualTo(495);
  }

  @Test
  void frameOfExactlyTheCapDropsNothing() {
    configure(config -> config.withMaxFixedStepsPerFrame(2));
    playWithAStopwatch();
    frame(29);
    sawStepsThenAlpha(2, 0.9f);
    assertThat(log.warnings()).isEmpty();
    frame(21);
    sawStepsThenAlpha(2, 0);
    assertThat(log.warnings()).hasSize(1);
  }

  @Test
  void longestPossibleFrameLeavesTheStepsSound() {
    playWithAStopwatch();
    frame(5);
    loop.setTimeScale(2);
    loop.frame(Long.MAX_VALUE);
    assertThat(watch.fixed).hasSize(10);
    assertThat(watch.alpha).isNotNegative().isLessThan(1);
    frame();
    assertThat(watch.fixed).hasSize(12);
  }

  @Test
  void alphaStaysBelowOneANanosecondBeforeTheStep() {
    configure(config -> config.withFixedTimestep(ofSeconds(1)));
    playWithAStopwatch();
    loop.frame(999_999_999);
    assertThat(watch.alpha).isGreaterThan(0.99f).isLessThan(1);
  }

  @Test
  void sixtyStepsAtSixtyHertzReachOneSecond() {
    configure(config -> config.withFixedRate(60));
    loop.once(ofSeconds(1), note("second"));
    playWithAStopwatch();
    loop.step(59);
    heardNothing();
    loop.step(1);
    heard("second");
    sawStepsThenAlpha(60, 0);
  }

  @Test
  void nothingAccumulatesWhileNoChannelRuns() {
    playWithAStopwatch();
    frame(4);
    loop.pauseAsync();
    frame(1003);
    sawStepsThenAlpha(0, 0.4f);
    loop.resumeAsync();
    frame(5);
    sawStepsThenAlpha(0, 0.9f);
    assertThat(log.warnings()).isEmpty();
  }

  @Test
  void alphaHoldsForAChannelThatDoesNotRunWhileOthersMoveOn() {
    Stopwatch hud = new Stopwatch();
    loop.add(hud, UI);
    playWithAStopwatch();
    frame(4);
    loop.pauseChannelAsync(GAMEPLAY);
    frame(13);
    sawStepsThenAlpha(0, 0.4f);
    assertThat(hud.alpha).isCloseTo(0.7f, within(1e-6f));
  }

  @Test
  void alphaHoldsForTheElementsOfADisabledScope() {
    GameScope level = loop.openScope("level");
    level.openScope("room").add(watch);
    play();
    frame(4);
    level.setEnabled(false);
    frame(3);
    assertThat(watch.alpha).isCloseTo(0.4f, within(1e-6f));
    level.setEnabled(true);
    frame(1);
    assertThat(watch.alpha).isCloseTo(0.5f, within(1e-6f));
  }

  @Test
  void pauseAskedInAStepKeepsTheOtherStepsForTheResume() {
    loop.add((IGameFixedTickable) delta -> loop.pauseAsync());
    playWithAStopwatch();
    frame(45);
    sawStepsThenAlpha(1, 0.5f);
    loop.resumeAsync();
    frame(0);
    sawStepsThenAlpha(1, 0.5f);
  }

  @Test
  void capGrowsWithTheTimeScale() {
    playWithAStopwatch();
    loop.setTimeScale(10);

    advance(20);

    sawStepsThenAlpha(200, 0);
    assertThat(log.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"0.5, 5", "1.1, 6", "10, 50", "1000, 5000", "1e9, 5000"})
  void capStillGuardsAgainstASlowFrameAtAnyScale(float scale, int cap) {
    playWithAStopwatch();
    loop.setTimeScale(scale);

    frame(1000);

    assertThat(watch.fixed).hasSize(cap);
    assertThat(log.warnings()).singleElement().asString().contains("cap of " + cap + " ");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void alphaGoesOnFromWhereAPauseLeftItWhileAnotherChannelRuns(boolean fixed) {
    Stopwatch hud = new Stopwatch();
    loop.add(hud, UI);
    loop.setChannelTickWhenPaused(UI, true);
    loop.setChannelFixed(GAMEPLAY, fixed);
    playWithAStopwatch();
    frame(4);
    loop.pauseAsync();
    frame(15);
    loop.resumeAsync();

    frame(3);
    sawStepsThenAlpha(0, 0.7f);
    frame(4);
    sawStepsThenAlpha(1, 0.1f);
    assertThat(hud.fixed).hasSize(2);
    assertThat(hud.alpha).isCloseTo(0.6f, within(1e-6f));
  }

  @Test
  void stepsAreCountedAndHookedAtOneRateThoughChannelsAreOutOfPhase() {
    int[] hooks = {0};
    loop.add(new Stopwatch(), UI);
    loop.hook(GamePhase.FIXED, "count", () -> hooks[0]++);
    playWithAStopwatch();
    loop.pauseChannelAsync(GAMEPLAY);
    frame(5);
    loop.resumeChannelAsync(GAMEPLAY);

    for (int i = 0; i < 100; i++) {
      frame(1);
    }

    assertThat(watch.fixed).hasSize(10);
    assertThat(hooks[0]).isEqualTo(10);
    assertThat(loop.getFixedStepIndex()).isEqualTo(10);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void channelsAlphaFollowsTheOnlyScopeThatStepsInIt(boolean fixed) {
    GameScope level = loop.openScope("level");
    level.add(watch, GAMEPLAY);
    loop.setChannelFixed(GAMEPLAY, fixed);
    play();
    frame(4);
    level.setEnabled(false);
    frame(3);
    level.setEnabled(true);

    frame(1);

    sawStepsThenAlpha(0, 0.5f);
  }

  @Test
  void scopeOpenedInALevelStepsWithThatLevel() {
    Stopwatch late = new Stopwatch();
    GameScope level = loop.openScope("level");
    level.add(watch);
    loop.add(new Stopwatch());
    play();
    frame();
    level.setEnabled(false);
    frame(3);
    level.setEnabled(true);
    level.openScope("room").add(late);

    frame(8);

    assertThat(late.alpha).isEqualTo(watch.alpha).isCloseTo(0.8f, within(1e-6f));
    assertThat(loop.getInterpolationAlpha(DEFAULT)).isCloseTo(0.1f, within(1e-6f));
  }

  @Test
  void channelThatRunsForTheFirstTimeStepsWithOneThatHasBeenRunning() {
    loop.setChannelTickWhenPaused(UI, true);
    frame(4);
    playWithAStopwatch();

    frame(7);

    sawStepsThenAlpha(1, 0.1f);
  }
}

package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.GameLoopChannels.UI;
import static io.gameloop.GameState.PAUSE;
import static io.gameloop.GameState.PLAY;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameState;
import io.gameloop.IGameEarlyTickable;
import io.gameloop.IUpdateable;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junitpioneer.jupiter.cartesian.CartesianTest;
import org.junitpioneer.jupiter.cartesian.CartesianTest.Values;

final class ChannelTest extends LoopFixture {
  private void journalChannels() {
    loop.onChannelStateChanged((channel, state) -> journal.add(channel + ":" + state));
  }

  @CartesianTest
  void channelRunsWhenUnpausedAndEitherPlayingOrSetToTickWhenPaused(
      @CartesianTest.Enum(names = {"OFF", "PLAY", "PAUSE", "STOP"}) GameState state,
      @Values(booleans = {false, true}) boolean paused,
      @Values(booleans = {false, true}) boolean tickWhenPaused) {
    loop.add((IUpdateable) note("tick")::run, "Weather");
    loop.every(ofMillis(10), note("timer"), "Weather");
    loop.setChannelTickWhenPaused("Weather", tickWhenPaused);
    reach(state);
    if (paused) {
      loop.pauseChannelAsync("Weather");
    }
    frame();
    heard(!paused && (state == PLAY || tickWhenPaused) ? "tick timer" : "");
    assertThat(loop.getChannelState("Weather")).isEqualTo(paused && state == PLAY ? PAUSE : state);
  }

  @Test
  void unknownChannelHasTheGamesStateAndScaleOne() {
    play();
    assertThat(loop.getChannelState("Unheard of")).isEqualTo(PLAY);
    assertThat(loop.getChannelTimeScale("Unheard of")).isOne();
    assertThat(loop.getInterpolationAlpha("Unheard of")).isZero();
  }

  @Test
  void namesAreCaseSensitive() {
    loop.add(actor("A"), "ui");
    play();
    loop.pauseChannelAsync("UI");
    frame();
    heard("A.tick");
  }

  @Test
  void namedRegistrationsStandForTheirChannels() {
    loop.register(listener("gameplay")).gameplay().add();
    loop.register(listener("ui")).ui().add();
    loop.register(listener("cutscene")).cutscene().add();
    loop.register(listener("weather")).channel("Weather").add();
    loop.add(listener("default"));
    play();
    Stream.of("Default", "Weather", "Cutscene", "UI", "Gameplay").forEach(loop::pauseChannelAsync);
    heard("default.pause weather.pause cutscene.pause ui.pause gameplay.pause");
  }

  @Test
  void pauseTouchesOnlyThatChannelAndIsAnnouncedOnlyWhenItChanges() {
    loop.add(actor("A"), GAMEPLAY);
    loop.add(actor("B"), UI);
    play();
    journalChannels();
    journalStates();
    loop.resumeChannelAsync(GAMEPLAY);
    loop.pauseChannelAsync(GAMEPLAY).thenRun(note("done"));
    loop.pauseChannelAsync(GAMEPLAY);
    frame();
    heard("A.pause Gameplay:PAUSE done B.tick");
    loop.resumeChannelAsync(GAMEPLAY);
    frame();
    heard("A.resume Gameplay:PLAY A.tick B.tick");
  }

  @Test
  void globalTransitionsAnnounceOnlyTheChannelPausesThatTheyClear() {
    loop.add((IUpdateable) () -> {}, UI);
    journalChannels();
    loop.startAsync();
    loop.pauseAsync();
    loop.resumeAsync();
    heardNothing();
    loop.pauseChannelAsync(GAMEPLAY);
    loop.stopAsync();
    heard("Gameplay:PAUSE Gameplay:PLAY");
  }

  @Test
  void elementHearsPauseWhenEitherPausesAndResumeWhenNeitherIs() {
    loop.add(listener("A"), GAMEPLAY);
    play();
    loop.pauseChannelAsync(GAMEPLAY);
    heard("A.pause");
    loop.pauseAsync();
    loop.resumeAsync();
    assertThat(loop.getChannelState(GAMEPLAY)).isEqualTo(PAUSE);
    loop.pauseAsync();
    loop.resumeChannelAsync(GAMEPLAY);
    heardNothing();
    loop.resumeAsync();
    heard("A.resume");
  }

  @Test
  void elementThatTicksWhenPausedStillHearsPause() {
    loop.setChannelTickWhenPaused(UI, true);
    loop.add(actor("A"), UI);
    play();
    loop.pauseAsync();
    frame();
    heard("A.pause A.tick");
    loop.setChannelTickWhenPaused(UI, false);
    frame();
    heardNothing();
  }

  @Test
  void pauseSetBeforeTheStartOutlastsIt() {
    loop.add(actor("A"), GAMEPLAY);
    loop.pauseChannelAsync(GAMEPLAY);
    heardNothing();
    loop.startAsync();
    frame();
    heard("A.init A.start A.pause");
    assertThat(loop.getChannelState(GAMEPLAY)).isEqualTo(PAUSE);
  }

  @Test
  void channelPauseIsATransitionThatHaltsAtOnceAndHoldsUpTheNext() {
    CompletableFuture<Void> fade = work();
    loop.add(actor("A").slow("pause", fade), GAMEPLAY);
    loop.add(actor("B"), UI);
    play();
    CompletableFuture<Void> paused = loop.pauseChannelAsync(GAMEPLAY);
    loop.stopAsync();
    frame();
    heard("A.pause B.tick");
    assertThat(paused).isNotDone();
    finish(fade);
    heard("B.stop A.stop");
  }

  @Test
  void channelThatBeginsToRunInMidFrameFirstTicksInTheNext() {
    loop.add((IGameEarlyTickable) delta -> loop.resumeChannelAsync(GAMEPLAY), UI);
    loop.add(new EveryPhase("A", journal), GAMEPLAY);
    loop.once(Duration.ZERO, note("timer"), GAMEPLAY);
    loop.pauseChannelAsync(GAMEPLAY);
    play();
    frame();
    heard("A.resume A.render");
    frame();
    heard("A.early A.fixed A.tick A.async timer A.late A.render");
  }

  @Test
  void gameStartedByAQueuedTaskFirstTicksInTheNextFrame() {
    loop.add(actor("A"));
    loop.execute(loop::startAsync);
    frame();
    heard("A.init A.start");
    frame();
    heard("A.tick");
  }

  @Test
  void channelThatNoLongerTicksWhenPausedHaltsWithinTheFrame() {
    loop.setChannelTickWhenPaused(UI, true);
    loop.add(
        new EveryPhase("A", journal).on("tick", t -> loop.setChannelTickWhenPaused(UI, false)), UI);
    play();
    loop.pauseAsync();
    forget();
    frame();
    heard("A.early A.fixed A.tick A.render");
  }

  @Test
  void channelHaltsAsSoonAsItsPauseBegins() {
    loop.add(
        new EveryPhase("A", journal)
            .on("tick", t -> loop.pauseChannelAsync(UI))
            .slow("pause", work()),
        UI);
    play();
    frame();
    heard("A.early A.fixed A.tick A.pause A.render");
  }

  @Test
  void channelsPauseFollowsTheOrderOfItsElements() {
    class First extends Listener {
      First() {
        super("first", journal);
      }
    }
    loop.add(listener("low"), UI, -5);
    loop.register(listener("high")).channel(UI).priority(5).after(First.class).add();
    loop.add(new First(), UI, 0);
    play();
    loop.pauseChannelAsync(UI);
    heard("first.pause high.pause low.pause");
  }
}

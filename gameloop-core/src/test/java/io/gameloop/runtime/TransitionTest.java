package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.GameState.DESTROYED;
import static io.gameloop.GameState.PAUSE;
import static io.gameloop.GameState.PLAY;
import static io.gameloop.PauseReason.DIALOG;
import static io.gameloop.PauseReason.FOCUS;
import static io.gameloop.PauseReason.MENU;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameState;
import io.gameloop.PauseReason;
import io.gameloop.Subscription;
import io.gameloop.TimerHandle;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class TransitionTest extends LoopFixture {
  private CompletableFuture<Void> ask(String call) {
    return switch (call) {
      case "initialize" -> loop.initializeAsync();
      case "start" -> loop.startAsync();
      case "pause" -> loop.pauseAsync();
      case "resume" -> loop.resumeAsync();
      case "resumeAll" -> loop.resumeAllAsync();
      case "stop" -> loop.stopAsync();
      case "restart" -> loop.restartAsync();
      case "close" -> loop.closeAsync();
      default -> throw new IllegalArgumentException(call);
    };
  }

  @ParameterizedTest(name = "{0} from {1}")
  @CsvSource(
      textBlock =
          """
          initialize, OFF,   OFF,       A.init
          initialize, PLAY,  PLAY,      ''
          initialize, PAUSE, PAUSE,     ''
          initialize, STOP,  STOP,      ''
          start,      OFF,   PLAY,      A.init A.start PLAY
          start,      PLAY,  PLAY,      ''
          start,      PAUSE, PAUSE,     ''
          start,      STOP,  PLAY,      A.start PLAY
          pause,      OFF,   OFF,       ''
          pause,      PLAY,  PAUSE,     A.pause PAUSE
          pause,      PAUSE, PAUSE,     ''
          pause,      STOP,  STOP,      ''
          resume,     OFF,   OFF,       ''
          resume,     PLAY,  PLAY,      ''
          resume,     PAUSE, PLAY,      A.resume PLAY
          resume,     STOP,  STOP,      ''
          resumeAll,  OFF,   OFF,       ''
          resumeAll,  PLAY,  PLAY,      ''
          resumeAll,  PAUSE, PLAY,      A.resume PLAY
          resumeAll,  STOP,  STOP,      ''
          stop,       OFF,   OFF,       ''
          stop,       PLAY,  STOP,      A.stop STOP
          stop,       PAUSE, STOP,      A.stop STOP
          stop,       STOP,  STOP,      ''
          restart,    OFF,   PLAY,      A.init A.start PLAY
          restart,    PLAY,  PLAY,      A.stop A.init A.start PLAY
          restart,    PAUSE, PLAY,      A.stop A.init A.start PLAY
          restart,    STOP,  PLAY,      A.init A.start PLAY
          close,      OFF,   DESTROYED, A.destroy DESTROYED
          close,      PLAY,  DESTROYED, A.stop A.destroy DESTROYED
          close,      PAUSE, DESTROYED, A.stop A.destroy DESTROYED
          close,      STOP,  DESTROYED, A.destroy DESTROYED
          """)
  void callFromEachState(String call, GameState from, GameState after, String calls) {
    loop.add(listener("A"));
    reach(from);
    journalStates();
    assertThat(ask(call)).isCompleted();
    heard(calls);
    assertThat(loop.getState()).isEqualTo(after);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"initialize", "start", "pause", "resume", "resumeAll", "stop", "restart", "close"})
  void callOnADestroyedLoopDoesNothingAndCompletes(String call) {
    loop.add(listener("A"));
    journalStates();
    reach(DESTROYED);
    assertThat(ask(call)).isCompleted();
    assertThat(other.get(() -> ask(call))).isCompleted();
    heardNothing();
    assertThat(loop.getState()).isEqualTo(DESTROYED);
  }

  @Test
  void startAfterInitializeDoesNotRepeatInit() {
    loop.add(listener("A"));
    assertThat(loop.isInitialized()).isFalse();
    loop.initializeAsync();
    assertThat(loop.isInitialized()).isTrue();
    loop.initializeAsync();
    loop.startAsync();
    heard("A.init A.start");
  }

  @Test
  void firstReasonPausesAndLastResumes() {
    loop.add(listener("A"));
    play();
    loop.pauseFor(MENU);
    loop.pauseFor(DIALOG);
    loop.pauseFor(DIALOG);
    heard("A.pause");
    assertThat(loop.getPauseReasons()).containsExactlyInAnyOrder(MENU, DIALOG);

    loop.resumeFor(DIALOG);
    loop.resumeFor(FOCUS);
    loop.resumeAsync();
    heardNothing();
    assertThat(loop.getState()).isEqualTo(PAUSE);

    loop.resumeFor(MENU);
    heard("A.resume");
    assertThat(loop.getPauseReasons()).isEmpty();
  }

  @Test
  void plainPauseIsForTheManualReason() {
    reach(PAUSE);
    assertThat(loop.getPauseReasons()).containsExactly(PauseReason.MANUAL);
  }

  @Test
  void reasonsAreEqualByNameAndKind() {
    play();
    loop.pauseFor(PauseReason.custom("shop"));
    loop.resumeFor(PauseReason.custom("shop", PauseReason.Kind.SYSTEM));
    assertThat(loop.getState()).isEqualTo(PAUSE);
    loop.resumeFor(PauseReason.custom("shop", PauseReason.Kind.MANUAL));
    assertThat(loop.getState()).isEqualTo(PLAY);
  }

  @Test
  void resumeAllLeavesSystemReasons() {
    play();
    Stream.of(MENU, FOCUS, DIALOG, PauseReason.CUTSCENE, PauseReason.custom("shop"))
        .forEach(loop::pauseFor);
    loop.resumeAllAsync();
    assertThat(loop.getState()).isEqualTo(PAUSE);
    assertThat(loop.getPauseReasons()).containsExactlyInAnyOrder(FOCUS, PauseReason.CUTSCENE);
  }

  @Test
  void reasonGivenBeforeTheStartIsNotKept() {
    loop.pauseFor(MENU);
    play();
    assertThat(loop.getState()).isEqualTo(PLAY);
    assertThat(loop.getPauseReasons()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"stop", "restart"})
  void stopAndRestartClearPausesButKeepTimers(String call) {
    TimerHandle timer = loop.once(ofSeconds(1), note("timer"));
    play();
    loop.pauseChannelAsync(GAMEPLAY);
    loop.pauseFor(FOCUS);
    ask(call);
    assertThat(loop.getPauseReasons()).isEmpty();
    loop.startAsync();
    assertThat(loop.getChannelState(GAMEPLAY)).isEqualTo(PLAY);
    assertThat(timer.isPending()).isTrue();
  }

  @Test
  void transitionAskedByAListenerRunsAfterTheCurrentOne() {
    loop.add(listener("A").on("init", t -> loop.pauseAsync()));
    loop.add(listener("B").on("start", t -> loop.stopAsync()));
    journalStates();
    loop.startAsync();
    heard("A.init B.init A.start B.start PLAY A.pause B.pause PAUSE B.stop A.stop STOP");
  }

  @Test
  void everyStateListenerHearsAChangeBeforeTheNextOne() {
    loop.onStateChanged(state -> loop.pauseAsync());
    journalStates();
    loop.startAsync();
    heard("PLAY PAUSE");
  }

  @Test
  void transitionAskedInAPassBeginsWhenThatPassEnds() {
    loop.add(actor("A").on("tick", t -> loop.pauseAsync()));
    loop.add(new EveryPhase("B", journal));
    play();
    frame();
    heard("B.early B.fixed A.tick B.tick A.pause B.pause B.render");
  }

  @Test
  void stateChangesAfterTheLastListenerThenIsAnnouncedThenTheFutureCompletes() {
    CompletableFuture<Void> fade = work();
    loop.add(listener("A").slow("pause", fade));
    loop.add(listener("B").on("pause", t -> journal.add("was:" + loop.getState())));
    play();
    loop.onStateChanged(state -> journal.add("is:" + loop.getState()));
    loop.pauseAsync().thenRun(note("done"));
    finish(fade);
    heard("A.pause B.pause was:PLAY is:PAUSE done");
  }

  @Test
  void closedSubscriptionHearsNoMore() {
    Subscription states = loop.onStateChanged(state -> journal.add(state.name()));
    loop.startAsync();
    states.close();
    states.close();
    loop.stopAsync();
    heard("PLAY");
  }

  @Test
  void subStateIsEmptyAtFirstAndAnnouncesChanges() {
    assertThat(loop.getSubState()).isEmpty();
    Subscription labels = loop.onSubStateChanged(journal::add);
    loop.setSubState("Boss");
    loop.setSubState("Boss");
    loop.setSubState("Shop");
    labels.close();
    loop.setSubState("Credits");
    heard("Boss Shop");
    assertThat(loop.getSubState()).isEqualTo("Credits");
  }

  @Test
  void subscriberAddedByAnotherHearsOnlyLaterChanges() {
    loop.onStateChanged(
        state -> {
          if (state == PLAY) {
            journalStates();
          }
        });
    loop.startAsync();
    loop.pauseAsync();
    heard("PAUSE");
  }
}

package io.gameloop.runtime;

import static io.gameloop.GameState.OFF;
import static io.gameloop.GameState.STOP;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameLoopError;
import io.gameloop.GameState;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junitpioneer.jupiter.cartesian.CartesianTest;
import org.junitpioneer.jupiter.cartesian.CartesianTest.Values;

final class FailingTransitionTest extends LoopFixture {
  private Listener b;

  @BeforeEach
  void addThree() {
    b = actor("B");
    Stream.of(actor("A"), b, actor("C")).forEach(loop::add);
  }

  @CartesianTest
  void failedInitOrStartSkipsTheRestAndStopsThoseStarted(
      @Values(strings = {"init", "start"}) String event,
      @Values(booleans = {false, true}) boolean throughWork) {
    CompletableFuture<Void> load = work();
    if (throughWork) {
      b.slow(event, load.thenRun(() -> {}));
    } else {
      b.failing(event, boom);
    }
    CompletableFuture<Void> start = loop.startAsync();
    failWithBoom(load);
    frame();

    heard(
        event.equals("init")
            ? "A.init B.init"
            : "A.init B.init C.init A.start B.start B.stop A.stop");
    assertThat(failureOf(start)).isSameAs(boom);
    assertThat(loop.getState()).isEqualTo(OFF);
    assertThat(takeErrors()).allSatisfy(error -> assertThat(error.cause()).isSameAs(boom));
  }

  @ParameterizedTest
  @CsvSource({"OFF, OFF, ''", "PLAY, STOP, STOP", "PAUSE, STOP, STOP"})
  void failedRestartEndsOffIfItWasOffAndElseStopped(GameState from, GameState after, String told) {
    reach(from);
    List<String> states = new ArrayList<>();
    loop.onStateChanged(state -> states.add(state.name()));
    b.failing("init", boom);
    assertThat(failureOf(loop.restartAsync())).isSameAs(boom);
    assertThat(loop.getState()).isEqualTo(after);
    assertThat(String.join(" ", states)).isEqualTo(told);
    takeErrors();
  }

  @Test
  void failedStartFromStopStaysStopped() {
    reach(STOP);
    b.failing("start", boom);
    assertThat(failureOf(loop.startAsync())).isSameAs(boom);
    assertThat(loop.getState()).isEqualTo(STOP);
    takeErrors();
  }

  @Test
  void startMayBeTriedAgainAfterAFailedInit() {
    b.failing("init", boom);
    assertThat(failureOf(loop.initializeAsync())).isSameAs(boom);
    assertThat(loop.isInitialized()).isFalse();
    takeErrors();
    forget();
    assertThat(loop.startAsync()).isCompleted();
    assertThat(journal.take()).endsWith("B.init C.init A.start B.start C.start");
  }

  @Test
  void failedStartWaitsForTheStopWorkOfThoseStarted() {
    CompletableFuture<Void> save = work();
    b.failing("start", boom).slow("stop", save);
    CompletableFuture<Void> start = loop.startAsync();
    assertThat(start).isNotDone();
    finish(save);
    assertThat(failureOf(start)).isSameAs(boom);
    takeErrors();
  }

  @CartesianTest
  void otherFailuresAreReportedAndTheTransitionGoesOn(
      @Values(strings = {"pause", "resume", "stop"}) String event,
      @Values(booleans = {false, true}) boolean throughWork) {
    play();
    if (throughWork) {
      b.slow(event, CompletableFuture.failedFuture(boom));
    } else {
      b.failing(event, boom);
    }
    assertThat(List.of(loop.pauseAsync(), loop.resumeAsync(), loop.stopAsync()))
        .allSatisfy(future -> assertThat(future).isCompleted());
    heard("A.pause B.pause C.pause A.resume B.resume C.resume C.stop B.stop A.stop");
    GameLoopError error = takeOnlyError();
    assertThat(error.source()).isSameAs(b);
    assertThat(error.cause()).isSameAs(boom);
    assertThat(error.callback()).isEqualToIgnoringCase("on" + event + "Game");
  }

  @ParameterizedTest
  @CsvSource({"stop, onStopGame", "destroy, onDestroy"})
  void failingListenerDoesNotStallShutdown(String event, String callback) {
    b.failing(event, boom);
    play();
    assertThat(loop.closeAsync()).isCompleted();
    heard("C.stop B.stop A.stop C.destroy B.destroy A.destroy");
    reportedBoom(callback);
  }

  @Test
  void failingStateListenerIsReportedAndSparesTheOthers() {
    loop.onStateChanged(state -> explode());
    journalStates();
    assertThat(loop.startAsync()).isCompleted();
    assertThat(journal.take()).endsWith("PLAY");
    assertThat(takeOnlyError().cause()).isSameAs(boom);
  }
}

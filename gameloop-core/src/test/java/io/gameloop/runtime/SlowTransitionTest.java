package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.GameLoopChannels.UI;
import static io.gameloop.GameState.OFF;
import static io.gameloop.GameState.PAUSE;
import static io.gameloop.GameState.PLAY;
import static io.gameloop.GameState.STOP;
import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.frames;
import static io.gameloop.coroutine.Routine.sequence;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.IGameInitListener;
import io.gameloop.IGamePausedListener;
import io.gameloop.IGameStartedListener;
import io.gameloop.IUpdateable;
import io.gameloop.Transition;
import io.gameloop.coroutine.CoroutineHandle;
import io.gameloop.coroutine.Routine;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junitpioneer.jupiter.SetSystemProperty;

final class SlowTransitionTest extends LoopFixture {
  @Test
  void nextListenerRunsOnTheLoopThreadOnceTheWorkIsDone() {
    CompletableFuture<Void> load = work();
    loop.add(listener("A").slow("init", load));
    loop.add(listener("B"));
    CompletableFuture<Void> start = loop.startAsync();
    frame();
    other.run(() -> load.complete(null));
    heard("A.init");
    assertThat(start).isNotDone();
    assertThat(loop.isInitialized()).isFalse();
    frame();
    heard("B.init A.start B.start");
    assertThat(start).isCompleted();
  }

  @Test
  void finishedWorkHoldsNothingUp() {
    loop.add(listener("A").slow("init", CompletableFuture.completedStage("loaded")));
    assertThat(loop.startAsync()).isCompleted();
  }

  @Test
  void listenerMayWaitForSeveralThings() {
    List<CompletableFuture<Void>> loads = List.of(work(), work(), work());
    loop.add(listener("A").on("init", t -> loads.forEach(t::waitFor)));
    CompletableFuture<Void> start = loop.startAsync();
    finish(loads.get(0));
    finish(loads.get(2));
    assertThat(start).isNotDone();
    finish(loads.get(1));
    assertThat(start).isCompleted();
  }

  @Test
  void transitionsRunOneAtATimeInTheOrderAsked() {
    CompletableFuture<Void> load = work();
    loop.add(listener("A").slow("start", load));
    loop.startAsync().thenRun(note("started"));
    loop.pauseAsync().thenRun(note("paused"));
    loop.stopAsync().thenRun(note("stopped"));
    heard("A.init A.start");
    finish(load);
    heard("started A.pause paused A.stop stopped");
  }

  @ParameterizedTest
  @CsvSource({"pause, pause", "stop, stop", "restart, stop", "restart, init", "restart, start"})
  void tickingHaltsWhenTheTransitionBeginsWhileFramesGoOn(String call, String slowEvent) {
    Actor a = actor("A");
    loop.add(a);
    loop.setChannelTickWhenPaused(UI, true);
    loop.add((IUpdateable) note("hud")::run, UI);
    loop.every(ofMillis(10), note("timer"));
    play();
    a.slow(slowEvent, work());
    switch (call) {
      case "pause" -> loop.pauseAsync();
      case "stop" -> loop.stopAsync();
      default -> loop.restartAsync();
    }
    forget();
    frame();
    heard("hud");
    assertThat(loop.getState()).isEqualTo(PLAY);
  }

  @Test
  void tickingBeginsOnlyAfterTheLastResumeListener() {
    CompletableFuture<Void> countdown = work();
    loop.add(actor("A"));
    loop.add(listener("B").slow("resume", countdown));
    reach(PAUSE);
    loop.resumeAsync();
    frame();
    heard("A.resume B.resume");
    finish(countdown);
    frame();
    heard("A.tick");
  }

  @Test
  @SetSystemProperty(key = PATIENCE, value = "5")
  void longWaitIsWarnedOfByTheListenersName() {
    class LevelLoader implements IGameInitListener {
      @Override
      public void onInit(Transition transition) {
        transition.waitFor(work());
      }
    }
    loop.add(new LevelLoader());
    loop.startAsync();
    advanceUntil(() -> !log.warnings().isEmpty());
    advance(100);
    assertThat(log.warnings()).singleElement().asString().contains("LevelLoader");
  }

  @Test
  void waitingForAQueuedTransitionIsRefused() {
    loop.add(listener("A").on("start", t -> t.waitFor(loop.pauseAsync())));
    assertThat(failureOf(loop.startAsync())).isInstanceOf(IllegalStateException.class);
    takeErrors();
  }

  @Test
  void waitingForAScopeToBeReadyIsRefused() {
    IGameStartedListener opener =
        t -> {
          t.scope().add(listener("A"));
          t.waitFor(t.scope().whenReady());
        };
    loop.add(opener);
    assertThat(failureOf(loop.startAsync())).isInstanceOf(IllegalStateException.class);
    takeErrors();
  }

  @Test
  void waitingForAFutureOfThisLoopThatCanFinishIsAllowed() {
    loop.setChannelTickWhenPaused(UI, true);
    CoroutineHandle intro = loop.startCoroutine(frames(2), UI);
    loop.add(listener("A").slow("start", intro.whenFinished()));
    CompletableFuture<Void> start = loop.startAsync();
    advance(3);
    assertThat(start).isCompleted();
  }

  @Test
  void awaitedRoutineRunsOnUnscaledFrameTimeThoughItsChannelIsHalted() {
    loop.add(listener("A").on("pause", t -> t.waitFor(delay(ofMillis(30)))), GAMEPLAY);
    loop.setTimeScale(0.1f);
    loop.setChannelTimeScale(GAMEPLAY, 0);
    play();
    CompletableFuture<Void> pause = loop.pauseAsync();
    advance(2);
    loop.drain();
    assertThat(pause).isNotDone();
    frame();
    assertThat(pause).isCompleted();
  }

  @Test
  void awaitedRoutineRunsBeforeTheFirstStart() {
    loop.add(listener("A").on("init", t -> t.waitFor(frames(2))));
    CompletableFuture<Void> start = loop.startAsync();
    frame();
    assertThat(start).isNotDone();
    frame();
    assertThat(start).isCompleted();
  }

  @Test
  void awaitedRoutineThatFailsFailsTheStart() {
    loop.add(listener("A").on("init", t -> t.waitFor(sequence(frames(1), action(this::explode)))));
    CompletableFuture<Void> start = loop.startAsync();
    frame();
    assertThat(failureOf(start)).isSameAs(boom);
    takeErrors();
  }

  @Test
  void awaitedRoutineIsStoppedWhenTheWaitIsGivenUp() {
    Routine fade = sequence(delay(ofMillis(20)), action(note("faded"))).andFinally(note("finally"));
    loop.add((IGamePausedListener) t -> t.waitFor(fade));
    play();
    loop.pauseAsync().cancel(false);
    advance(3);
    heard("finally");
  }

  @Test
  void cancellingAQueuedTransitionTakesItOutOfTheQueue() {
    CompletableFuture<Void> load = work();
    loop.add(listener("A").slow("start", load));
    loop.startAsync();
    CompletableFuture<Void> stop = loop.stopAsync();
    loop.pauseAsync();
    assertThat(stop.cancel(false)).isTrue();
    finish(load);
    heard("A.init A.start A.pause");
    assertThat(stop).isCancelled();
  }

  @ParameterizedTest
  @CsvSource({"init, A.init B.init", "start, A.init B.init C.init A.start B.start B.stop A.stop"})
  void cancellingARunningStartEndsItAsAFailureWould(String event, String calls) {
    CompletableFuture<Void> load = work();
    Listener b = listener("B").slow(event, load);
    Stream.of(listener("A"), b, listener("C")).forEach(loop::add);
    CompletableFuture<Void> start = loop.startAsync();
    assertThat(b.transitionOf(event).isCancelled()).isFalse();
    start.cancel(false);
    finish(load);
    heard(calls);
    assertThat(b.transitionOf(event).isCancelled()).isTrue();
    assertThat(start).isCancelled();
    assertThat(loop.getState()).isEqualTo(OFF);
  }

  @Test
  void startCancelledWhileItTellsOfAPausedChannelDoesNotPlay() {
    loop.add(listener("A").slow("pause", work()), GAMEPLAY);
    loop.pauseChannelAsync(GAMEPLAY);
    loop.startAsync().cancel(false);
    heard("A.init A.start A.pause A.stop");
    assertThat(loop.getState()).isEqualTo(OFF);
  }

  @Test
  void cancellingARunningStopEndsItsWaitsAndLetsItFinish() {
    loop.add(listener("A").slow("stop", work()));
    loop.add(listener("B").slow("stop", work()));
    play();
    CompletableFuture<Void> stop = loop.stopAsync();
    loop.drain();
    other.run(() -> stop.cancel(true));
    loop.drain();
    heard("B.stop A.stop");
    assertThat(loop.getState()).isEqualTo(STOP);
  }

  @Test
  void workThatEndsAfterItsWaitWasGivenUpDoesNotReleaseALaterWait() {
    CompletableFuture<Void> first = work();
    Listener a = listener("A").slow("start", first);
    loop.add(a);
    loop.startAsync().cancel(false);
    a.slow("start", work());
    CompletableFuture<Void> second = loop.startAsync();
    finish(first);
    assertThat(second).isNotDone();
  }

  @Test
  void stopWaitsForAllItsWorkAndLosesNoFailure() {
    CompletableFuture<Void> firstSave = work();
    CompletableFuture<Void> secondSave = work();
    RuntimeException later = new RuntimeException("later");
    loop.add(
        listener("a")
            .onFirst(
                "stop",
                transition -> {
                  transition.waitFor(firstSave);
                  transition.waitFor(secondSave);
                }));
    play();
    CompletableFuture<Void> stopped = loop.stopAsync();

    failWithBoom(firstSave);
    assertThat(stopped).isNotDone();
    secondSave.completeExceptionally(later);

    assertThat(stopped).isCompleted();
    reportedBoom("onStopGame");
    assertThat(boom).hasSuppressedException(later);
  }
}

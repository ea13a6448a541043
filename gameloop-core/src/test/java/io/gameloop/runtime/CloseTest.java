package io.gameloop.runtime;

import static io.gameloop.GameState.DESTROYED;
import static io.gameloop.coroutine.Routine.delay;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.gameloop.ElementHandle;
import io.gameloop.GamePhase;
import io.gameloop.IGameStoppedListener;
import io.gameloop.TimerHandle;
import io.gameloop.coroutine.CoroutineHandle;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class CloseTest extends LoopFixture {
  @Test
  void closeIsIdempotentAndFinal() {
    Listener a = listener("A");
    ElementHandle handle = loop.add(a);
    TimerHandle timer = loop.once(ofSeconds(1), note("timer"));
    CoroutineHandle coroutine = loop.startCoroutine(delay(ofSeconds(1)));
    play();
    CompletableFuture<Void> destroyed = loop.whenDestroyed();
    assertThat(destroyed).isNotDone();
    loop.close();
    loop.close();
    heard("A.stop A.destroy");
    assertThat(destroyed).isCompleted();
    assertThat(handle.isRegistered()).isFalse();
    assertThat(loop.contains(a)).isFalse();
    assertThat(timer.isPending()).isFalse();
    assertThat(coroutine.whenFinished()).isCancelled();
    assertThat(loop.getScheduledCount()).isZero();
  }

  @Test
  void destroyedLoopRefusesAdditionsAndTasksOnAnyThread() {
    loop.drain();
    loop.close();
    Runnable refusals =
        () -> {
          assertThatIllegalStateException().isThrownBy(() -> loop.add(listener("A")));
          assertThatIllegalStateException().isThrownBy(() -> loop.openScope("level"));
          assertThatIllegalStateException().isThrownBy(() -> loop.once(ofSeconds(1), () -> {}));
          assertThatExceptionOfType(RejectedExecutionException.class)
              .isThrownBy(() -> loop.execute(note("task")));
          assertThat(loop.send("command")).isFalse();
        };
    refusals.run();
    other.run(refusals);
  }

  @Test
  void framesAfterCloseDoNothing() {
    loop.hook(GamePhase.RENDER, "hook", note("hook"));
    loop.close();
    frame();
    loop.step(1);
    loop.drain();
    heardNothing();
    assertThat(loop.getFrameIndex()).isZero();
  }

  @Test
  void closeCancelsARunningStartAndQueuedTransitions() {
    loop.add(listener("A").slow("start", work()));
    loop.add(listener("B"));
    CompletableFuture<Void> start = loop.startAsync();
    CompletableFuture<Void> pause = loop.pauseAsync();
    forget();
    journalStates();
    assertThat(loop.closeAsync()).isCompleted();
    heard("A.stop B.destroy A.destroy DESTROYED");
    assertThat(start).isCancelled();
    assertThat(pause).isCancelled();
  }

  @Test
  void transitionAskedOfAClosingLoopIsCancelled() {
    loop.add(listener("A").slow("stop", work()));
    play();
    loop.closeAsync();
    assertThat(loop.restartAsync()).isCancelled();
  }

  @Test
  void closeDoesNotWaitForPauseWorkOrASlowJoiner() {
    loop.add(listener("A").slow("pause", work()));
    play();
    loop.add(listener("N").slow("init", work()));
    frame();
    CompletableFuture<Void> pause = loop.pauseAsync();
    forget();
    assertThat(loop.closeAsync()).isCompleted();
    heard("A.stop N.destroy A.destroy");
    assertThat(pause).isDone();
  }

  @ParameterizedTest
  @ValueSource(strings = {"its own", "a running stop's", "a restart's", "a leaver's"})
  void closeWaitsForStopWork(String whose) {
    CompletableFuture<Void> save = work();
    ElementHandle a = loop.add(listener("A").slow("stop", save));
    play();
    switch (whose) {
      case "a running stop's" -> loop.stopAsync();
      case "a restart's" -> loop.restartAsync();
      case "a leaver's" -> loop.remove(a);
      default -> {}
    }
    CompletableFuture<Void> closed = loop.closeAsync();
    frame();
    heard("A.stop");
    assertThat(closed).isNotDone();
    finish(save);
    heard("A.destroy");
    assertThat(closed).isCompleted();
  }

  @Test
  void closeGivesUpOnStopWorkAtTheTimeout() {
    configure(config -> config.withCloseTimeout(ofMillis(30)));
    loop.add(listener("A").slow("stop", work()));
    loop.add(listener("B").slow("stop", work()));
    play();
    loop.close();
    heard("B.stop A.stop B.destroy A.destroy");
    assertThat(loop.getState()).isEqualTo(DESTROYED);
    assertThat(log.text()).contains("Listener");
    takeErrors();
  }

  @Test
  void closeAsyncGivesUpAtTheTimeoutToo() {
    configure(config -> config.withCloseTimeout(ofMillis(30)));
    loop.add(listener("A").slow("stop", work()));
    play();
    advanceUntil(loop.closeAsync()::isDone);
    heard("A.stop A.destroy");
    takeErrors();
  }

  @Test
  void closingLoopRunsAcceptedTasksAndAcceptsMoreUntilStopWorkEnds() {
    IGameStoppedListener saver =
        t -> t.waitFor(other.start(() -> {}).thenRunAsync(note("saved"), loop::execute));
    loop.add(saver);
    play();
    loop.execute(note("accepted"));
    loop.close();
    heard("accepted saved");
  }

  @Test
  void closeInsideATickDoesNotWaitAndBeginsWhenThePassEnds() {
    loop.add(actor("A").on("tick", t -> loop.close()));
    loop.add(new EveryPhase("B", journal));
    play();
    frame();
    heard("B.early B.fixed A.tick B.tick B.stop A.stop B.destroy A.destroy");
    assertThat(loop.getState()).isEqualTo(DESTROYED);
  }

  @Test
  void closeFromAStartListenerEndsTheStart() {
    loop.add(listener("A").on("start", t -> loop.close()));
    loop.add(listener("B"));
    assertThat(loop.startAsync()).isCancelled();
    heard("A.init B.init A.start A.stop B.destroy A.destroy");
  }

  @Test
  void closeInsideAnotherLoopsCallbackDoesNotWait() {
    loop.add(listener("A").slow("stop", work()));
    play();
    try (GameLoop outer = new GameLoop()) {
      outer.execute(loop::close);
      outer.drain();
    }
    assertThat(loop.whenDestroyed()).isNotDone();
  }

  @Test
  void closeFromAnotherThreadLetsTheFrameFinishThenRunsTheListeners() {
    AtomicReference<CompletableFuture<Void>> closing = new AtomicReference<>();
    loop.add(
        new EveryPhase("A", journal)
            .on("early", t -> closing.set(other.startAndLetBlock(loop::close))));
    play();
    frame();
    OtherThread.await(closing.get());
    heard("A.early A.fixed A.tick A.async A.late A.render A.stop A.destroy");
  }

  @Test
  void withNoAdapterTheClosingThreadRunsTheListeners() {
    AtomicReference<Thread> stoppedOn = new AtomicReference<>();
    loop.add(listener("A").on("stop", t -> stoppedOn.set(Thread.currentThread())));
    play();
    frame();
    other.run(loop::close);
    assertThat(stoppedOn).hasValue(other.thread());
    assertThat(loop.getState()).isEqualTo(DESTROYED);
  }

  @Test
  void underAnAdapterTheHostRunsTheListeners() {
    AtomicReference<Thread> stoppedOn = new AtomicReference<>();
    loop.add(listener("A").on("stop", t -> stoppedOn.set(Thread.currentThread())));
    play();
    HandAdapter host = new HandAdapter();
    loop.setUpdateAdapter(host);
    CompletableFuture<Void> closing = other.startAndLetBlock(loop::close);
    OtherThread.spinUntil(
        () -> {
          host.frame();
          return closing.isDone();
        });
    assertThat(stoppedOn).hasValue(Thread.currentThread());
    assertThat(host.disconnections).isOne();
  }

  @Test
  void closingThreadRunsTheListenersIfTheHostIsIdleAtTheTimeout() {
    configure(config -> config.withCloseTimeout(ofMillis(30)));
    loop.add(listener("A"));
    play();
    loop.setUpdateAdapter(new HandAdapter());
    loop.close();
    heard("A.stop A.destroy");
    assertThat(loop.getState()).isEqualTo(DESTROYED);
  }

  @Test
  void closeLogsTheStackOfAStuckLoopThreadAndReturns() {
    configure(config -> config.withCloseTimeout(ofMillis(30)));
    loop.add(actor("A").on("tick", t -> stayInTickUntilCloseReturns()));
    play();
    frame();
    assertThat(log.text()).contains("stayInTickUntilCloseReturns");
    loop.drain();
    heard("A.tick returned A.stop A.destroy");
  }

  private void stayInTickUntilCloseReturns() {
    other.run(loop::close);
    journal.add("returned");
  }

  @Test
  void closingLoopNoLongerTicksWhileItWaitsForStopWork() {
    loop.add(actor("A").slow("stop", work()));
    play();
    loop.closeAsync();
    frame();
    heard("A.stop");
  }

  @Test
  void everyAcceptedTaskRunsBeforeTheStopAndEveryLaterOneBeforeTheDestroy() {
    loop.add(
        listener("A")
            .on(
                "stop",
                t -> {
                  loop.execute(note("third"));
                  loop.execute(note("fourth"));
                }));
    play();
    loop.execute(note("first"));
    loop.execute(note("second"));
    loop.close();
    heard("first second A.stop third fourth A.destroy");
  }

  @Test
  void closeFromAJoinersInitEndsItsBatch() {
    play();
    loop.add(listener("A").on("init", t -> loop.close()));
    loop.add(listener("B"));
    frame();
    heard("A.init B.destroy A.destroy");
  }

  @Test
  void loopThreadClosesInPlaceThoughAnotherThreadAskedFirst() {
    loop.drain();
    other.run(loop::closeAsync);
    assertThat(loop.closeAsync()).isCompleted();
  }

  @Test
  void closeGivesUpOnALeaversStopWorkAtTheTimeout() {
    configure(config -> config.withCloseTimeout(ofMillis(1)));
    ElementHandle leaver = loop.add(listener("A").slow("stop", work()));
    play();
    loop.remove(leaver);
    loop.close();
    heard("A.stop A.destroy");
    assertThat(log.warnings()).singleElement().asString().contains("Listener.onStopGame");
  }

  @Test
  void transitionAskedOfADestroyedLoopIsDoneOnAnyThread() {
    loop.drain();
    loop.close();
    assertThat(loop.pauseAsync()).isCompleted();
    assertThat(other.get(loop::pauseAsync)).isCompleted();
  }

  @Test
  void closeUnderAnIdleAdapterRunsAtOnceOnTheThreadThatSuppliedItsLastFrame() {
    HandAdapter host = new HandAdapter();
    configure(config -> config.withCloseTimeout(ofDays(1)));
    loop.setUpdateAdapter(host);
    host.frame();
    loop.close();
    assertThat(loop.getState()).isEqualTo(DESTROYED);
  }

  @Test
  void onceTheTimeoutHasPassedNoLaterStopWorkIsAwaited() {
    configure(config -> config.withCloseTimeout(ofMillis(20)));
    Listener second = listener("B").slow("stop", work());
    loop.add(listener("A").slow("stop", work()));
    loop.add(second);
    play();
    loop.stopAsync();
    advanceUntil(loop.closeAsync()::isDone);
    heard("B.stop A.stop B.destroy A.destroy");
    assertThat(log.warnings()).singleElement().asString().contains("close timeout of 20 ms");
  }

  @Test
  void stopListenerThatRemovesAnElementAfterTheTimeoutDoesNotHoldUpTheClose() {
    configure(config -> config.withCloseTimeout(ofMillis(20)));
    Listener removed = listener("A").slow("stop", work());
    loop.add(removed);
    loop.add(listener("B").on("stop", stop -> loop.remove(removed)));
    loop.add(listener("C").slow("stop", work()));
    play();
    advanceUntil(loop.closeAsync()::isDone);
    heard("C.stop B.stop A.stop A.destroy C.destroy B.destroy");
  }

  @Test
  void hostThreadThatHasSuppliedNoFrameDrainsWhileItCloses() {
    HandAdapter host = new HandAdapter();
    configure(config -> config.withCloseTimeout(ofDays(1)));
    loop.add(
        listener("A")
            .on("stop", stop -> stop.waitFor(CompletableFuture.runAsync(() -> {}, loop::execute))));
    play();
    host.hostThread = Thread.currentThread();
    loop.setUpdateAdapter(host);
    loop.close();
    heard("A.stop A.destroy");
  }
}

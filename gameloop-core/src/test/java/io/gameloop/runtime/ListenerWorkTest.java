package io.gameloop.runtime;

import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.fixedSteps;
import static io.gameloop.coroutine.Routine.frames;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.gameloop.GameScope;
import io.gameloop.IGameElement;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** How the pieces of work that one listener hands over end together. */
final class ListenerWorkTest extends LoopFixture {
  @Test
  void waitForAfterTheTransitionHasMovedOnIsRefused() {
    Listener a = listener("A");
    loop.add(a);
    play();
    assertThat(a.transitionOf("start").isCancelled()).isFalse();
    assertThatIllegalStateException()
        .isThrownBy(() -> a.transitionOf("start").waitFor(work()))
        .withMessageContaining("Listener.onStartGame");
  }

  @Test
  void routineGivenToACancelledTransitionNeverRuns() {
    Listener a = listener("A").slow("init", work());
    loop.add(a);
    loop.startAsync().cancel(false);
    forget();
    a.transitionOf("init").waitFor(action(note("never")));
    frame();
    heardNothing();
  }

  @Test
  void failureOfOnePieceCancelsTheRest() {
    CompletableFuture<Void> load = work();
    Listener a =
        listener("A")
            .on(
                "init",
                t -> {
                  t.waitFor(load);
                  t.waitFor(delay(ofDays(1)).andFinally(note("unwound")));
                });
    loop.add(a);
    CompletableFuture<Void> start = loop.startAsync();
    failWithBoom(load);
    heard("A.init unwound");
    assertThat(a.transitionOf("init").isCancelled()).isTrue();
    assertThat(failureOf(start)).isSameAs(boom);
    reportedBoom("onInit");
  }

  @Test
  void failureOfStopWorkIsReportedEvenIfTheRestNeverEnds() {
    configure(config -> config.withCloseTimeout(ofMillis(1)));
    loop.add(
        listener("A")
            .on(
                "stop",
                t -> {
                  t.waitFor(CompletableFuture.failedFuture(boom));
                  t.waitFor(work());
                }));
    play();
    loop.close();
    reportedBoom("onStopGame");
  }

  @Test
  void workThatHasEndedIsNeverWarnedOf() {
    CompletableFuture<Void> load = work();
    loop.add(listener("quick"));
    loop.add(listener("slow").slow("init", load));
    loop.startAsync();
    finish(load);
    frame(6_000);
    frame(6_000);
    assertThat(log.text()).doesNotContain("Still waiting");
  }

  @Test
  void cancelledStartStillWaitsForTheStopWorkThatUndoesIt() {
    CompletableFuture<Void> save = work();
    loop.add(listener("A").slow("stop", save));
    loop.add(listener("B").slow("start", work()));
    loop.startAsync().cancel(false);
    CompletableFuture<Void> next = loop.initializeAsync();
    loop.drain();
    assertThat(next).isNotDone();
    finish(save);
    assertThat(next).isCompleted();
  }

  @Test
  void scopeOfAnInitThatWasCutShortClosesBeforeItIsRepeated() {
    play();
    loop.add(
        listener("A")
            .onFirst(
                "init",
                t -> {
                  t.scope().own(() -> journal.add("released"));
                  t.waitFor(work());
                }));
    frame();
    loop.stopAsync();
    loop.startAsync();
    heard("A.init released A.init A.start");
  }

  @Test
  void routineCountsFixedStepsThoughTheGameRunsNone() {
    loop.add(listener("A").on("init", t -> t.waitFor(fixedSteps(3))));
    CompletableFuture<Void> start = loop.startAsync();
    for (int millis : new int[] {7, 7, 7, 8}) {
      frame(millis);
    }
    assertThat(start).isNotDone();
    frame(1);
    assertThat(start).isCompleted();
  }

  @Test
  void routineOfOneListenerGoesOnWhenAnothersWorkEnds() {
    play();
    CompletableFuture<Void> load = work();
    loop.openScope("a").add(listener("A").slow("init", load));
    loop.openScope("b").add(listener("B").on("init", t -> t.waitFor(frames(3))));
    loop.drain();
    finish(load);
    advance(3);
    heard("A.init B.init A.start B.start");
  }

  @Test
  void waitIsWarnedOfOnceFramesAddUpToFiveSeconds() {
    loop.add(listener("A").slow("init", work()));
    frame(3_000);
    loop.startAsync();
    frame(3_000);
    frame(1_999);
    assertThat(log.warnings()).isEmpty();
    frame(1);
    assertThat(log.warnings()).singleElement().asString().contains("5 s", "Listener.onInit");
  }

  @Test
  void leaverCannotWaitForTheCloseButMayForATransition() {
    Listener a = listener("A").on("stop", t -> t.waitFor(loop.whenDestroyed()));
    Listener b = listener("B").on("stop", t -> t.waitFor(loop.pauseAsync()));
    loop.add(a);
    loop.add(b);
    play();
    loop.remove(a);
    assertThat(takeOnlyError().cause()).hasMessageContaining("cannot wait for whenDestroyed()");
    loop.remove(b);
    heard("A.stop A.destroy B.stop B.destroy");
  }

  @Test
  void scopeAskedForAfterItsTimeIsClosed() {
    Listener a = listener("A");
    loop.add(a);
    play();
    loop.stopAsync();
    GameScope late = a.transitionOf("start").scope();
    assertThat(late.isClosed()).isTrue();
    assertThat(late.closeAsync()).isCompleted();
  }

  @Test
  void listenersFollowARuleThatHasJustBeenAdded() {
    loop.add(actor("A"));
    Listener b = new Listener("B", journal) {};
    loop.add(b);
    loop.register(new IGameElement() {}).after(b.getClass()).before(Actor.class).add();
    loop.initializeAsync();
    heard("B.init A.init");
  }
}

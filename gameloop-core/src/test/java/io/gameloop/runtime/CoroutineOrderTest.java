package io.gameloop.runtime;

import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.all;
import static io.gameloop.coroutine.Routine.defer;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.frames;
import static io.gameloop.coroutine.Routine.sequence;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofNanos;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameScope;
import io.gameloop.coroutine.CoroutineHandle;
import io.gameloop.coroutine.Routine;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

/** When coroutines and their branches resume, relative to each other and to the clock. */
final class CoroutineOrderTest extends CoroutineFixture {
  @Test
  void branchesDueTogetherResumeInOrderOfStartThoughArmedInAnother() {
    start(delay(ofMillis(10)), after(10, "first"));
    start(all(sequence(delay(ofMillis(5)), after(15, "second")), after(20, "third")));
    advance(2);
    heard("first@2 second@2 third@2");
  }

  @Test
  void overshootIsCarriedIntoBranches() {
    start(delay(ofMillis(4)), all(after(6, "branch")));
    frame();
    heard("branch@1");
  }

  @Test
  void coroutineStartedInADisabledScopeWaitsForIt() {
    GameScope level = loop.openScope("level");
    level.setEnabled(false);
    level.startCoroutine(all(after(10, "branch")));
    frame();
    heardNothing();
    level.setEnabled(true);
    frame();
    heard("branch@2");
  }

  @Test
  void branchThatPausesItsCoroutineHoldsBackTheBranchesAfterIt() {
    AtomicReference<CoroutineHandle> self = new AtomicReference<>();
    Routine pauses = sequence(action(() -> self.get().pause()), mark("first"));
    self.set(start(frames(1), all(pauses, mark("second")), mark("end")));
    advance(2);
    heardNothing();
    self.get().resume();
    advance(2);
    assertThat(journal.take().split(" ")).containsExactlyInAnyOrder("first@3", "second@3", "end@3");
  }

  @Test
  void actionAfterOneThatStopsTheCoroutineDoesNotRun() {
    AtomicReference<CoroutineHandle> self = new AtomicReference<>();
    self.set(start(frames(1), action(() -> self.get().stop()), mark("never")));
    frame();
    heardNothing();
  }

  @Test
  void loopOfADeferredSequenceDecidesEachRound() {
    AtomicInteger round = new AtomicInteger();
    loop.startCoroutine(
        defer(() -> sequence(frames(1), mark("round" + round.incrementAndGet()))).loop());
    advance(3);
    heard("round1@1 round2@2 round3@3");
  }

  @Test
  void loopedSequenceThatDoesNotWaitRunsOnceAFrame() {
    loop.startCoroutine(sequence(mark("a"), mark("b")).loop());
    advance(2);
    heard("a@0 b@0 a@1 b@1 a@2 b@2");
  }

  @Test
  void loopedSequenceLosesNoFrameBetweenRounds() {
    loop.startCoroutine(sequence(mark("a"), frames(2), mark("b")).loop());
    advance(4);
    heard("a@0 b@2 a@2 b@4 a@4");
  }

  @Test
  void delaysThatAreDroppedAreWarnedOf() {
    loop.startCoroutine(delay(ofNanos(1_000)).loop());
    frame();
    assertThat(log.warnings()).singleElement().asString().contains("delay", "1000 times");
  }

  @Test
  void snapshotShowsTheNearestDelayOfAllBranches() {
    start(all(frames(1), delay(ofMillis(50)), delay(ofMillis(20)), frames(2), delay(ofMillis(70))));
    assertThat(loop.snapshot().coroutines().get(0).remaining()).contains(ofMillis(20));
  }
}

package io.gameloop.runtime;

import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.all;
import static io.gameloop.coroutine.Routine.defer;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.frames;
import static io.gameloop.coroutine.Routine.future;
import static io.gameloop.coroutine.Routine.generator;
import static io.gameloop.coroutine.Routine.race;
import static io.gameloop.coroutine.Routine.sequence;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameScope;
import io.gameloop.coroutine.CoroutineHandle;
import io.gameloop.coroutine.Routine;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class CoroutineHandleTest extends CoroutineFixture {
  private Routine nest() {
    Routine inner = forever().andFinally(note("inner"));
    return all(sequence(inner, mark("never")).andFinally(note("middle")), forever())
        .andFinally(note("outer"));
  }

  @Test
  void pauseKeepsTheRemainingWaitOfEveryBranch() {
    CoroutineHandle handle = start(all(after(30, "delay"), sequence(frames(4), mark("frames"))));
    frame();
    handle.pause();
    handle.pause();
    assertThat(handle.isPaused()).isTrue();
    advance(10);
    handle.resume();
    assertThat(handle.isPaused()).isFalse();
    advance(4);
    heard("delay@13 frames@14");
  }

  @Test
  void workDoneDuringAPauseIsTakenUpAfterResume() {
    CompletableFuture<Void> load = work();
    CoroutineHandle handle = start(future(() -> load), mark("done"));
    handle.pause();
    finish(load);
    frame();
    handle.resume();
    heardNothing();
    frame();
    heard("done@2");
  }

  @Test
  void pauseAndADisabledScopeEachHoldACoroutineAlone() {
    GameScope level = loop.openScope("level");
    CoroutineHandle handle = level.startCoroutine(after(20, "done"));
    handle.pause();
    level.setEnabled(false);
    level.setEnabled(true);
    advance(3);
    level.setEnabled(false);
    handle.resume();
    advance(3);
    level.setEnabled(true);
    advance(2);
    heard("done@8");
  }

  @ParameterizedTest
  @ValueSource(strings = {"stop", "scope", "cancelAll", "loop"})
  void endingFromOutsideUnwindsInnermostFirstAndCancelsTheFuture(String how) {
    GameScope level = loop.openScope("level");
    CoroutineHandle handle = level.startCoroutine(nest());
    assertThat(loop.getScheduledCount()).isOne();
    switch (how) {
      case "stop" -> handle.stop();
      case "scope" -> level.close();
      case "cancelAll" -> loop.cancelAll();
      default -> loop.close();
    }
    heard("inner middle outer");
    handle.stop();
    handle.resume();
    frame();
    heardNothing();
    assertThat(handle.isFinished()).isTrue();
    assertThat(handle.whenFinished()).isCancelled();
    assertThat(loop.getScheduledCount()).isZero();
  }

  @Test
  void lostRaceUnwindsInnermostFirst() {
    start(race(nest(), frames(1)), mark("done"));
    frame();
    heard("inner middle outer done@1");
  }

  @Test
  void failureOfOneBranchUnwindsAllAndIsReportedOnce() {
    Routine failing = sequence(frames(1), action(this::explode));
    CoroutineHandle handle = start(all(nest(), failing).andFinally(note("top")), mark("never"));
    advance(2);
    heard("inner middle outer top");
    assertThat(failureOf(handle.whenFinished())).isSameAs(boom);
    reportedBoom("coroutine");
  }

  @Test
  void failureBeforeTheFirstWaitIsReportedAndNotThrown() {
    assertThat(failureOf(start(action(this::explode)).whenFinished())).isSameAs(boom);
    reportedBoom("coroutine");
  }

  @Test
  void supplierThatGivesNullFailsTheCoroutine() {
    for (Routine empty : List.of(defer(() -> null), future(() -> null), generator(() -> null))) {
      assertThat(start(empty).whenFinished()).isCompletedExceptionally();
      assertThat(takeOnlyError().cause()).isInstanceOf(NullPointerException.class);
    }
  }

  @Test
  void cleanUpRunsOnceAfterANormalEndAndNotIfNeverReached() {
    CoroutineHandle handle =
        start(frames(1).andFinally(note("first")), forever(), frames(1).andFinally(note("never")));
    frame();
    handle.stop();
    heard("first");
  }

  @Test
  void failingCleanUpIsReportedAndTheOuterOnesStillRun() {
    start(forever().andFinally(this::explode).andFinally(note("outer"))).stop();
    heard("outer");
    reportedBoom("coroutine");
  }

  @Test
  void coroutineMayStopItself() {
    AtomicReference<CoroutineHandle> self = new AtomicReference<>();
    Routine quit = action(() -> self.get().stop());
    self.set(start(sequence(frames(1), quit, mark("never")).andFinally(note("finally"))));
    advance(2);
    heard("finally");
    assertThat(self.get().whenFinished()).isCancelled();
  }

  @Test
  void coroutineMayPauseItselfAndItsNextWaitCountsFromResume() {
    AtomicReference<CoroutineHandle> self = new AtomicReference<>();
    self.set(start(frames(1), action(() -> self.get().pause()), after(20, "done")));
    advance(5);
    self.get().resume();
    advance(2);
    heard("done@7");
  }

  @Test
  void coroutineThatPausesItselfKeepsItsOvershoot() {
    AtomicReference<CoroutineHandle> self = new AtomicReference<>();
    self.set(start(delay(ofMillis(4)), action(() -> self.get().pause()), after(16, "done")));
    advance(5);
    self.get().resume();
    frame(9);
    heardNothing();
    frame(1);
    heard("done@7");
  }

  @Test
  void stopFromAnotherThreadUnwindsOnTheLoopThread() {
    CoroutineHandle handle = start(nest());
    loop.drain();
    other.run(handle::stop);
    heardNothing();
    loop.drain();
    heard("inner middle outer");
  }

  @Test
  void stoppingAJoinerLeavesTheOtherRunning() {
    start(Routine.join(start(after(10, "other")))).stop();
    frame();
    heard("other@1");
  }

  /** Each round begins a little deeper, so that the stack ends in another place. */
  @Test
  void coroutinesThatStartEachOtherWithoutEndAreAllEnded() {
    for (int depth = 0; depth < 40; depth++) {
      GameScope level = loop.openScope("level");
      AtomicReference<Routine> spawner = new AtomicReference<>();
      spawner.set(action(() -> level.startCoroutine(spawner.get())));
      runAtDepth(depth, () -> level.startCoroutine(spawner.get()));
      assertThat(takeOnlyError().cause()).isInstanceOf(StackOverflowError.class);
      assertThat(loop.getScheduledCount()).isZero();
      assertThat(level.closeAsync()).isCompleted();
    }
  }

  private static void runAtDepth(int depth, Runnable task) {
    if (depth == 0) {
      task.run();
    } else {
      runAtDepth(depth - 1, task);
    }
  }

  @Test
  void snapshotGivesTheNearestDelayOfAnyBranch() {
    start(
        all(all(frames(9), delay(ofMillis(70))), race(delay(ofMillis(30)), frames(9)), forever()));
    start(all(delay(ofMillis(10)), delay(Duration.ZERO), delay(ofMillis(20))));
    start(frames(9));
    assertThat(loop.snapshot().coroutines())
        .extracting(row -> row.remaining().map(Duration::toMillis).orElse(-1L))
        .containsExactly(30L, 0L, -1L);
  }

  @Test
  void coroutineKeepsItsChannelAwakeAmongManyUnusedOnes() {
    IntStream.range(0, 9).forEach(i -> loop.setChannelTimeScale("unused" + i, 2));
    loop.startCoroutine(after(50, "woke"), "lonely");
    advance(5);
    heard("woke@5");
  }
}

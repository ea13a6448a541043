package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.DEFAULT;
import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.all;
import static io.gameloop.coroutine.Routine.defer;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.fixedSteps;
import static io.gameloop.coroutine.Routine.frames;
import static io.gameloop.coroutine.Routine.future;
import static io.gameloop.coroutine.Routine.generator;
import static io.gameloop.coroutine.Routine.race;
import static io.gameloop.coroutine.Routine.script;
import static io.gameloop.coroutine.Routine.sequence;
import static io.gameloop.coroutine.Routine.until;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofNanos;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameScope;
import io.gameloop.IGameFixedTickable;
import io.gameloop.coroutine.CoroutineHandle;
import io.gameloop.coroutine.Routine;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class RoutineTest extends CoroutineFixture {
  @Test
  void runsUpToTheFirstWaitAtOnceAndThenInTheSchedulerPhase() {
    CoroutineHandle handle =
        start(mark("a"), frames(1), action(() -> stamp("" + loop.getCurrentPhase().get())));
    heard("a@0");
    assertThat(handle.isFinished()).isFalse();
    loop.drain();
    frame();
    heard("SCHEDULER@1");
    assertThat(handle.isFinished()).isTrue();
    assertThat(handle.whenFinished()).isCompleted();
  }

  @Test
  void startFromAnotherThreadWaitsForTheQueue() {
    loop.drain();
    other.run(() -> start(mark("a")));
    heardNothing();
    loop.drain();
    heard("a@0");
  }

  @Test
  void oneRoutineMayRunManyTimesAtOnce() {
    Routine[] steps = {after(20, "a")};
    Routine twice = sequence(steps).repeat(2);
    steps[0] = mark("changed");
    start(twice);
    frame();
    start(twice);
    advance(5);
    heard("a@2 a@3 a@4 a@5");
  }

  @Test
  void routinesWithNothingToDoFinishAtOnce() {
    start(sequence(), all(), frames(0), fixedSteps(0), mark("never").repeat(0), mark("done"));
    heard("done@0");
  }

  @Test
  void framesCountsLaterFramesNotTheCurrent() {
    loop.execute(() -> start(frames(1), mark("one"), frames(2), mark("three")));
    advance(4);
    heard("one@2 three@4");
  }

  @Test
  void framesCountsOnlyThoseInWhichTheCoroutineCouldRun() {
    GameScope level = loop.openScope("level");
    level.startCoroutine(sequence(frames(3), mark("done")));
    frame();
    loop.pauseAsync();
    advance(5);
    loop.resumeAsync();
    level.setEnabled(false);
    advance(5);
    level.setEnabled(true);
    loop.setChannelTimeScale(DEFAULT, 0);
    advance(2);
    heard("done@13");
  }

  @Test
  void fixedStepsResumesAfterThatStepsPass() {
    loop.add((IGameFixedTickable) delta -> journal.add("step"));
    start(fixedSteps(2), mark("two"), fixedSteps(1), mark("three"));
    frame(40);
    heard("step step two@1 step three@1 step");
  }

  @Test
  void fixedStepsBegunInAStepCountsLaterOnes() {
    loop.add(new EveryPhase("A", journal).onFirst("fixed", t -> start(fixedSteps(1), mark("x"))));
    frame(20);
    assertThat(journal.take()).contains("A.early A.fixed A.fixed x@1 A.tick");
  }

  @Test
  void untilGoesOnAtOnceIfTrueAndElseTestsOnceAFrame() {
    AtomicInteger tests = new AtomicInteger();
    start(until(() -> true), mark("a"), until(() -> tests.incrementAndGet() == 4), mark("b"));
    advance(5);
    heard("a@0 b@3");
  }

  @Test
  void futureIsMadeWhenReachedAndResumesOnlyWhileTheChannelRuns() {
    CompletableFuture<Void> load = work();
    start(
        frames(1),
        future(
            () -> {
              stamp("made");
              return load;
            }),
        mark("done"));
    advance(2);
    loop.pauseAsync();
    other.run(() -> load.complete(null));
    frame();
    loop.resumeAsync();
    loop.drain();
    heard("made@1");
    frame();
    heard("done@4");
  }

  @Test
  void failedFutureFailsTheRoutine() {
    CompletableFuture<Void> load = work();
    CoroutineHandle handle = start(future(() -> load.thenRun(() -> {})), mark("never"));
    load.completeExceptionally(boom);
    frame();
    heardNothing();
    assertThat(failureOf(handle.whenFinished())).isSameAs(boom);
    reportedBoom("coroutine");
  }

  @Test
  void joinGoesOnHoweverTheOtherEnded() {
    CoroutineHandle stopped = start(forever());
    start(Routine.join(start(frames(1))), mark("finished"));
    start(Routine.join(start(frames(3), action(this::explode))), mark("failed"));
    start(Routine.join(stopped), mark("stopped"));
    start(Routine.join(start()), mark("over"));
    advance(5);
    stopped.stop();
    frame();
    assertThat(journal.take()).matches("over@0 finished@[12] failed@[34] stopped@6");
    reportedBoom("coroutine");
  }

  @Test
  void allWaitsForEveryBranchAndGoesOnInTheSameStep() {
    start(all(after(30, "slow"), mark("instant"), after(10, "quick")), mark("done"));
    advance(4);
    heard("instant@0 quick@1 slow@3 done@3");
  }

  @Test
  void branchInAnyKindOfWaitLetsTheNextBranchBegin() {
    Routine polling = until(() -> false);
    Routine pending = future(CompletableFuture::new);
    Routine idling = sequence().loop();
    start(all(polling, pending, idling, frames(1), fixedSteps(1), forever(), mark("last")));
    heard("last@0");
  }

  @Test
  void raceEndsTheLosersBeforeItGoesOn() {
    start(race(after(12, "loser").andFinally(note("ended")), after(11, "winner")), mark("done"));
    advance(4);
    heard("winner@2 ended done@2");
    assertThat(loop.getScheduledCount()).isZero();
  }

  @Test
  void raceWonAtOnceLeavesNoBranchRunning() {
    start(race(after(10, "a").andFinally(note("ended")), mark("b"), after(10, "c")), mark("done"));
    advance(2);
    heard("b@0 ended done@0");
  }

  @Test
  void deferDecidesEachTimeItIsReached() {
    start(sequence(frames(1), defer(() -> mark("frame" + loop.getFrameIndex()))).repeat(2));
    advance(3);
    heard("frame1@1 frame2@2");
  }

  @Test
  void generatorIsAskedForEachStepOnlyWhenTheLastIsDone() {
    Routine counting =
        generator(
            () ->
                Stream.generate(() -> after(10, "from" + loop.getFrameIndex()))
                    .limit(2)
                    .iterator());
    start(counting, counting);
    advance(5);
    heard("from0@1 from1@2 from2@3 from3@4");
  }

  @Test
  void repeatRunsInstantRoundsInOneStep() {
    start(mark("a").repeat(3), mark("done"));
    heard("a@0 a@0 a@0 done@0");
  }

  @Test
  void repeatWhileTestsFirst() {
    start(
        mark("never").repeatWhile(() -> false),
        after(10, "a").repeatWhile(() -> loop.getFrameIndex() < 2),
        mark("done"));
    advance(3);
    heard("a@1 a@2 done@2");
  }

  @Test
  void roundWithNoWaitEndsTheStepUntilTheNextFrame() {
    start(mark("loop").loop());
    start(mark("while").repeatWhile(() -> true));
    advance(2);
    heard("loop@0 while@0 loop@1 while@1 loop@2 while@2");
  }

  @Test
  void loopOfZeroDelaysDoesNotHangTheFrame() {
    AtomicInteger rounds = new AtomicInteger();
    start(sequence(delay(Duration.ZERO), action(rounds::incrementAndGet)).loop());
    advance(2);
    assertThat(rounds).hasValueBetween(2, 3_000);
  }

  @Test
  void zeroDelaysCoveredByAnOvershootCountTowardsTheThousand() {
    AtomicInteger rounds = new AtomicInteger();
    start(
        delay(ofMillis(1)),
        sequence(delay(Duration.ZERO), action(rounds::incrementAndGet)).repeat(5_000));
    frame();
    assertThat(rounds).hasValueBetween(1, 1_000);
  }

  @Test
  void overshootCountsTowardsTheNextDelaySoALoopNeverDrifts() {
    start(after(25, "a").loop());
    advance(15);
    heard("a@3 a@5 a@8 a@10 a@13 a@15");
  }

  @Test
  void overshootIsCarriedOutOfBranches() {
    start(all(delay(ofMillis(11)), delay(ofMillis(12))), race(forever(), after(8, "a")));
    advance(3);
    heard("a@2");
  }

  @Test
  void overshootIsForgottenAcrossAnotherKindOfWait() {
    start(delay(ofMillis(1)), frames(1), after(11, "a"));
    advance(5);
    heard("a@4");
  }

  @Test
  void atMostAThousandDelaysPassInAFrame() {
    AtomicInteger rounds = new AtomicInteger();
    start(sequence(delay(ofNanos(1_000)), action(rounds::incrementAndGet)).loop());
    frame(1);
    assertThat(rounds).hasValue(1_000);
    frame(10);
    assertThat(rounds).hasValue(2_000);
  }

  @Test
  void trafficLightChangesOnTheSameFramesHoweverItIsWritten() {
    List<Routine> steps =
        List.of(
            mark("red"),
            delay(ofMillis(35)),
            mark("yellow"),
            delay(ofMillis(12)),
            mark("green"),
            delay(ofMillis(26)));
    for (Routine light :
        List.of(
            sequence(steps.toArray(Routine[]::new)),
            generator(steps::iterator),
            script(co -> steps.forEach(co::await)))) {
      configure(config -> config);
      play();
      start(light.loop());
      advance(15);
      heard("red@0 yellow@4 green@5 red@8 yellow@11 green@12 red@15");
      loop.close();
    }
  }

  @Test
  void coroutineThatJoinsOneWhichEndsByADelayGoesOnInTheSameFrame() {
    CoroutineHandle first = start(delay(ofMillis(20)));
    start(Routine.join(first), mark("joined"));
    advance(3);
    heard("joined@2");
  }
}

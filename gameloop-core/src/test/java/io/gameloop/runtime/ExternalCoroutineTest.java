package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.DEFAULT;
import static io.gameloop.GameLoopChannels.UI;
import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.frames;
import static io.gameloop.coroutine.Routine.sequence;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import io.gameloop.GameScope;
import io.gameloop.IGamePausedListener;
import io.gameloop.Subscription;
import io.gameloop.Transition;
import io.gameloop.diagnostics.TimedCall;
import io.gameloop.tools.ExternalCoroutine;
import io.gameloop.tools.ExternalCoroutine.IWaiter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The rules of the interface itself. The tests of gameloop-kotlin cover it in use. */
class ExternalCoroutineTest {
  private final GameLoop loop = new GameLoop();
  private final GameScope scope = loop.openScope("level");
  private final List<String> calls = new ArrayList<>();
  private final ExternalCoroutine coroutine =
      CoroutineTools.start(scope, null, "door", String.class, () -> calls.add("stopped"));

  @BeforeEach
  void start() {
    loop.startAsync();
    loop.frame(0);
  }

  @AfterEach
  void close() {
    loop.close();
  }

  private IWaiter waiter(String name) {
    return failure ->
        calls.add(failure == null ? name : name + " " + failure.getClass().getSimpleName());
  }

  @Test
  void severalWaitsAreOneCoroutineUntilItFinishes() {
    coroutine.await(delay(ofMillis(20)), waiter("late"));
    coroutine.await(delay(ofMillis(10)), waiter("early"));
    coroutine.awaitTurn(waiter("turn"));
    assertThat(scope.getScheduledCount()).isEqualTo(1);

    loop.frame(ofMillis(20).toNanos());
    assertThat(scope.getScheduledCount()).isEqualTo(1);
    coroutine.finish();

    assertThat(calls).containsExactly("turn", "early", "late");
    assertThat(scope.getScheduledCount()).isZero();
  }

  @Test
  void stopUnwindsRoutinesThenTellsTheOwnerThenTheWaiters() {
    coroutine.await(frames(1).andFinally(() -> calls.add("unwound")), waiter("first"));

    scope.close();
    coroutine.await(frames(1), waiter("second"));

    assertThat(calls)
        .containsExactly(
            "unwound", "stopped", "first CancellationException", "second CancellationException");
  }

  @Test
  void routineThatCancelsItsOwnWaitTakesNoFurtherStep() {
    IWaiter waiter = waiter("resumed");
    Runnable cancel =
        () -> {
          coroutine.cancel(waiter);
          coroutine.runNow(() -> calls.add("clean-up"));
        };
    coroutine.await(
        sequence(frames(1), action(cancel), action(() -> calls.add("next step")))
            .andFinally(() -> calls.add("unwound")),
        waiter);

    loop.frame(1);
    coroutine.await(frames(1), waiter("later"));
    loop.frame(1);

    assertThat(calls).containsExactly("unwound", "clean-up", "later");
  }

  @Test
  void failureOfAWaiterIsReportedUnderTheName() {
    loop.onError(error -> calls.add(error.callback() + " " + error.source()));
    coroutine.awaitTurn(
        failure -> {
          throw new IllegalStateException("Expected by the test");
        });

    loop.frame(1);

    assertThat(calls).containsExactly("coroutine \"door\" (java.lang.String)");
  }

  @Test
  void callsFromAnotherThreadAreAnsweredOnceTheLoopHasClosed() {
    loop.close();
    calls.clear();

    CompletableFuture.runAsync(
            () -> {
              coroutine.awaitTurn(waiter("turn"));
              coroutine.runNow(() -> calls.add("ran"));
            })
        .join();

    assertThat(calls).containsExactly("stopped", "turn CancellationException", "stopped", "ran");
  }

  private void play(int count) {
    IntStream.range(0, count).forEach(i -> loop.frame(10_000_000));
  }

  private IWaiter stamping(String name) {
    return failure -> calls.add(name + "@" + (loop.getFrameIndex() - 1));
  }

  @Test
  void delayThatIsAwaitedInAResumeIsCreditedWithTheOvershootButALaterOneIsNot() {
    coroutine.await(
        delay(ofMillis(15)), failure -> coroutine.await(delay(ofMillis(15)), stamping("chained")));
    play(3);
    coroutine.await(delay(ofMillis(1)), stamping("short"));
    play(1);
    coroutine.await(delay(ofMillis(15)), stamping("later"));
    play(2);
    assertThat(calls).containsExactly("chained@3", "short@4", "later@6");
  }

  @Test
  void coroutinesTieByTheirStartsAndOwnWaitsByAge() {
    ExternalCoroutine younger = CoroutineTools.start(scope, null, null, String.class, () -> {});
    younger.await(frames(1), waiter("younger"));
    coroutine.await(frames(1), waiter("first"));
    coroutine.await(frames(1), waiter("second"));
    play(1);
    assertThat(calls).containsExactly("first", "younger", "second");
  }

  @Test
  void cancelEndsOnlyItsOwnWaitAndThenRunsWhatItsCleanUpAskedFor() {
    IWaiter middle = waiter("middle");
    coroutine.await(frames(1), waiter("first"));
    coroutine.await(frames(1).andFinally(() -> coroutine.runNow(() -> calls.add("now"))), middle);
    coroutine.await(frames(1), waiter("last"));
    coroutine.cancel(middle);
    coroutine.cancel(waiter("stranger"));
    assertThat(calls).containsExactly("now");
    play(1);
    assertThat(calls).containsExactly("now", "first", "last");
  }

  @Test
  void awaitInsideItsOwnRoutineBeginsWhenThatStepReturns() {
    Runnable inner =
        () -> {
          coroutine.await(action(() -> calls.add("inner")), waiter("inner ended"));
          calls.add("asked");
        };
    coroutine.await(action(inner), waiter("outer ended"));
    assertThat(calls).containsExactly("asked", "outer ended", "inner", "inner ended");
  }

  @Test
  void finishStopsTheWaitsThatAreLeft() {
    coroutine.await(frames(1), waiter("left"));
    coroutine.finish();
    assertThat(calls).containsExactly("stopped", "left CancellationException");
    assertThat(scope.getScheduledCount()).isZero();
  }

  @Test
  void callOnTheLoopThreadMayOvertakeAStartFromAnotherThread() {
    ExternalCoroutine queued =
        CompletableFuture.supplyAsync(
                () -> CoroutineTools.start(scope, UI, null, String.class, () -> {}))
            .join();
    loop.call(
        () -> {
          queued.await(frames(1), waiter("resumed"));
          return null;
        });
    assertThat(scope.getScheduledCount()).isEqualTo(2);
    play(1);
    assertThat(calls).containsExactly("resumed");
    assertThat(scope.getScheduledCount()).isEqualTo(2);
  }

  @Test
  void reportNamesTheChannelAndIsLoggedOnceTheLoopHasClosed() {
    RecordingLogger log = new RecordingLogger();
    RuntimeException boom = new IllegalStateException("boom");
    GameLoop logged = new GameLoop(GameLoopConfig.defaults().withLogger(log));
    logged.step(1);
    ExternalCoroutine menu = CoroutineTools.start(logged, UI, "menu", String.class, () -> {});
    menu.report(boom);
    assertThat(log.lines()).singleElement().asString().contains("\"menu\"", "\"UI\"", "boom");
    logged.close();
    CompletableFuture.runAsync(
            () -> {
              menu.report(boom);
              menu.await(frames(1), waiter("late"));
              CoroutineTools.start(logged, UI, null, String.class, () -> calls.add("never began"));
            })
        .join();
    assertThat(log.lines()).hasSize(2).last().returns(boom, RecordingLogger.Line::cause);
    assertThat(calls).containsExactly("late CancellationException", "never began");
  }

  @Test
  void codeThatRunsAtOnceIsTimed() {
    loop.setSystemTiming(true);
    loop.execute(() -> coroutine.runNow(() -> {}));
    play(1);
    assertThat(loop.frameTraces(2, 2).get(0).calls())
        .filteredOn(call -> call.kind() == TimedCall.Kind.COROUTINE)
        .extracting(TimedCall::name, TimedCall::detail, TimedCall::scope)
        .containsExactly(tuple("java.lang.String", DEFAULT, "level"));
  }

  @Test
  void coroutineOfATransitionCountsFrameTimeUntilTheTransitionMovesOn() {
    CompletableFuture<Void> work = new CompletableFuture<>();
    List<Transition> given = new ArrayList<>();
    loop.add(
        (IGamePausedListener)
            pause -> {
              given.add(pause);
              pause.waitFor(work);
              CoroutineTools.start(pause, null, String.class, () -> calls.add("moved on"))
                  .await(delay(ofMillis(20)), stamping("faded"));
            });
    loop.drain();
    loop.pauseAsync();
    play(3);
    work.complete(null);
    CoroutineTools.start(given.get(0), null, String.class, () -> calls.add("too late"));
    assertThat(calls).containsExactly("faded@2", "moved on", "too late");
  }

  @Test
  void endOfASubscriptionIsToldOnceHoweverItComes() {
    Subscription closed = loop.subscribe(String.class, event -> {});
    CoroutineTools.onEnd(closed, () -> calls.add("closed"));
    CoroutineTools.onEnd(scope.subscribe(String.class, event -> {}), () -> calls.add("with scope"));
    Subscription queued =
        CompletableFuture.supplyAsync(() -> scope.subscribe(String.class, event -> {})).join();
    CoroutineTools.onEnd(queued, () -> calls.add("never began"));
    assertThat(calls).isEmpty();
    closed.close();
    closed.close();
    CoroutineTools.onEnd(closed, () -> calls.add("already"));
    scope.close();
    loop.drain();
    assertThat(calls).containsExactly("closed", "already", "stopped", "with scope", "never began");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> CoroutineTools.onEnd(() -> {}, () -> {}))
        .withMessageEndingWith("is not a subscription to a loop's events");
  }
}

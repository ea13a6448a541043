package io.gameloop.runtime;

import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.frames;
import static io.gameloop.coroutine.Routine.sequence;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameScope;
import io.gameloop.tools.ExternalCoroutine;
import io.gameloop.tools.ExternalCoroutine.IWaiter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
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
}

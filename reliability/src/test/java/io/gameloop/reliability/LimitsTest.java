package io.gameloop.reliability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.PauseReason;
import io.gameloop.Subscription;
import io.gameloop.TimerHandle;
import io.gameloop.coroutine.CoroutineHandle;
import io.gameloop.coroutine.Routine;
import io.gameloop.host.FrameTarget;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each limit at its full default size. */
class LimitsTest {
  private static final int CAPACITY = 65_536;
  private static final int MOST_CALLS = 1_048_576;

  private final Logbook log = new Logbook();
  private final Witness bystander = new Witness();
  private final List<Throwable> reported = new ArrayList<>();
  @AutoClose private final GameLoop loop = new GameLoop(log.config());
  private FrameTarget host;
  private int count;

  @BeforeAll
  static void heapIsSmall() {
    assertThat(Runtime.getRuntime().maxMemory()).isLessThanOrEqualTo(256L << 20);
  }

  @BeforeEach
  void start() {
    loop.onError(error -> reported.add(error.cause()));
    loop.add(bystander);
    loop.startAsync().join();
  }

  @AfterEach
  void loopWorksOn() {
    loop.setUpdateAdapter(IUpdateAdapter.MANUAL);
    loop.restartAsync().join();
    int ticks = bystander.ticks();
    AtomicBoolean ran = new AtomicBoolean();
    loop.execute(() -> ran.set(true));
    loop.step(1);
    assertThat(ran).isTrue();
    assertThat(bystander.ticks()).isEqualTo(ticks + 1);
  }

  @Test
  void tasksAndCommandsBeyondTheCapacityAreRefused() {
    for (int i = 0; i < CAPACITY; i++) {
      loop.execute(() -> count++);
    }

    assertThat(loop.send("one more")).isFalse();
    assertThatThrownBy(() -> loop.execute(() -> count++))
        .isInstanceOf(RejectedExecutionException.class)
        .hasMessageContainingAll("65536", "withQueueCapacity");
    loop.step(1);
    assertThat(count).isEqualTo(CAPACITY);
  }

  @Test
  void commandsHeldForTheInitCountTowardsTheCapacity() {
    try (GameLoop uninitialized = new GameLoop(log.config())) {
      for (int i = 0; i < 3 * CAPACITY; i++) {
        count += uninitialized.send(i) ? 1 : 0;
        uninitialized.drain();
      }
      assertThat(count).isEqualTo(CAPACITY);

      uninitialized.initializeAsync().join();
      uninitialized.drain();
      assertThat(uninitialized.send("room again")).isTrue();
    }
  }

  enum Call {
    SETTING,
    TIMER,
    COROUTINE,
    TRANSITION,
    ADD
  }

  @ParameterizedTest
  @EnumSource
  void millionCallsFromAnotherThreadFitAndTheNextIsRefused(Call kind) {
    Runnable counter = () -> count++;
    Routine routine = Routine.action(counter);
    Runnable call =
        switch (kind) {
          case SETTING -> () -> loop.setTimeScale(1);
          case TIMER -> () -> loop.once(Duration.ZERO, counter);
          case COROUTINE -> () -> loop.startCoroutine(routine);
          case TRANSITION -> () -> loop.resumeFor(PauseReason.MENU);
          case ADD -> () -> loop.add(bystander);
        };
    stall();
    for (int i = 0; i < MOST_CALLS; i++) {
      call.run();
    }

    assertThatThrownBy(call::run)
        .isInstanceOf(RejectedExecutionException.class)
        .hasMessageContainingAll("1048576", "Is it getting frames?");
    host.frame(1);
    assertThat(count).isEqualTo(kind == Call.TIMER || kind == Call.COROUTINE ? MOST_CALLS : 0);
    assertThat(reported).isEmpty();
  }

  @Test
  void closeIsNotRefusedByAFullQueue() {
    GameScope scope = loop.openScope("level");
    GameLoop other = new GameLoop(log.config());
    stall();
    FrameTarget first = host;
    stall(other);
    for (GameLoop full : List.of(loop, other)) {
      assertThat(catchThrowable(() -> flood(full))).isInstanceOf(RejectedExecutionException.class);
    }

    CompletableFuture<Void> scopeClosed = scope.closeAsync();
    CompletableFuture<Void> loopClosed = other.closeAsync();
    first.drain();
    host.drain();

    assertThat(scopeClosed).isCompleted();
    assertThat(loopClosed).isCompleted();
  }

  @Test
  void scriptBeyondTheMaximumFailsAlone() {
    Routine sleeper = Routine.script(co -> co.await(Routine.delay(Duration.ofDays(1))));
    CoroutineHandle first = loop.startCoroutine(sleeper);
    for (int i = 1; i < 4096; i++) {
      loop.startCoroutine(sleeper);
    }

    assertThatThrownBy(loop.startCoroutine(sleeper).whenFinished()::join)
        .hasMessageContainingAll("4096", "withMaxScripts");
    first.stop();
    assertThat(loop.startCoroutine(sleeper).isFinished()).isFalse();
    assertThat(loop.getScheduledCount()).isEqualTo(4096);
  }

  @Test
  void frameOfAYearRunsFiveStepsAndAThousandFiringsOfEachWait() {
    AtomicInteger delays = new AtomicInteger();
    Duration nanosecond = Duration.ofNanos(1);
    loop.every(nanosecond, () -> count++);
    loop.startCoroutine(
        Routine.sequence(Routine.delay(nanosecond), Routine.action(delays::incrementAndGet))
            .loop());

    loop.frame(Duration.ofDays(365).toNanos());

    assertThat(loop.getFixedStepIndex()).isEqualTo(5);
    assertThat(count).isEqualTo(1000);
    assertThat(delays).hasValue(1000);
    assertThat(log.text()).contains("due over 1000 times", "withMaxFixedStepsPerFrame");
  }

  @Test
  void transitionsThatAskForEachOtherAreReportedAndLetTheFrameEnd() {
    loop.remove(bystander);
    Subscription pingPong =
        loop.onStateChanged(
            state -> {
              count++;
              if (state == GameState.PLAY) {
                loop.pauseAsync();
              } else {
                loop.resumeAsync();
              }
            });

    loop.pauseAsync();

    assertThat(count).isEqualTo(10_000);
    assertThat(reported).singleElement().asString().contains("Over 10000 transitions");
    pingPong.close();
    loop.step(1);
    loop.add(bystander);
  }

  @Test
  void durationTooLongForNanosecondsNeverComesDue() {
    TimerHandle timer = loop.once(Duration.ofSeconds(Long.MAX_VALUE), () -> count++);

    for (int i = 0; i < 100; i++) {
      loop.frame(Long.MAX_VALUE);
    }

    assertThat(timer.isPending()).isTrue();
    assertThat(count).isZero();
  }

  private static void flood(GameLoop target) {
    for (int i = 0; i <= MOST_CALLS; i++) {
      target.setTimeScale(1);
    }
  }

  private void stall() {
    stall(loop);
  }

  /** Connects a host that supplies no frames, so that this thread's calls pile up. */
  private void stall(GameLoop stalled) {
    stalled.setUpdateAdapter(
        target -> {
          host = target;
          return () -> {};
        });
  }
}

package io.gameloop.reliability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GameState;
import io.gameloop.coroutine.CoroutineHandle;
import io.gameloop.coroutine.Routine;
import io.gameloop.host.FixedRateAdapter;
import io.gameloop.host.LoopPool;
import io.gameloop.runtime.GameLoop;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InterruptTest {
  private final Logbook log = new Logbook();
  private final Witness witness = new Witness();
  @AutoClose private final GameLoop loop = new GameLoop(log.config());

  @AfterEach
  void clearInterrupt() {
    Thread.interrupted();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void adaptersThreadGoesOnAndBeginsEachFrameWithoutTheInterrupt(boolean pooled) {
    try (LoopPool pool = new LoopPool(1)) {
      AtomicBoolean carriedOver = new AtomicBoolean();
      loop.add(witness);
      loop.setUpdateAdapter(pooled ? pool.hz(500) : FixedRateAdapter.hz(500));
      loop.startAsync().join();

      loop.call(Thread::currentThread).join().interrupt();
      witness.awaitMoreTicks();
      witness.on(
          "tick",
          () -> {
            carriedOver.compareAndSet(false, Thread.currentThread().isInterrupted());
            Thread.currentThread().interrupt();
          });
      witness.awaitMoreTicks();
      loop.close();

      assertThat(carriedOver).isFalse();
      assertThat(witness.heard()).isEqualTo("init start stop destroy");
    }
  }

  @Test
  void interruptedDriverRunsFramesAndScriptsAndKeepsItsInterrupt() {
    loop.add(witness);
    Thread.currentThread().interrupt();

    loop.startAsync().join();
    CoroutineHandle script = loop.startCoroutine(Routine.script(co -> co.await(Routine.frames(2))));
    loop.step(3);
    loop.close();

    assertThat(Thread.interrupted()).isTrue();
    assertThat(script.whenFinished()).isCompleted();
    assertThat(witness.ticks()).isEqualTo(3);
    assertThat(witness.heard()).isEqualTo("init start stop destroy");
  }

  @Test
  void interruptedCloserStillWaitsForStopWork() {
    CompletableFuture<Void> saved = new CompletableFuture<>();
    witness.hearing(
        "stop", stop -> stop.waitFor(saved.completeOnTimeout(null, 50, TimeUnit.MILLISECONDS)));
    loop.add(witness);
    loop.setUpdateAdapter(FixedRateAdapter.hz(500));
    loop.startAsync().join();

    Thread.currentThread().interrupt();
    loop.close();

    assertThat(Thread.interrupted()).isTrue();
    assertThat(saved).isCompleted();
    assertThat(loop.getState()).isEqualTo(GameState.DESTROYED);
  }

  @Test
  void interruptEndsAGetAndLeavesItsTransitionRunning() {
    CompletableFuture<Void> loaded = new CompletableFuture<>();
    loop.add(witness.hearing("init", init -> init.waitFor(loaded)));
    CompletableFuture<Void> started = loop.startAsync();

    Thread.currentThread().interrupt();
    assertThatThrownBy(started::get).isInstanceOf(InterruptedException.class);

    loaded.complete(null);
    started.join();
    assertThat(loop.getState()).isEqualTo(GameState.PLAY);
  }

  @Test
  void interruptedScriptSleepsOnUntilItsTurn() {
    List<Long> frames = new ArrayList<>();
    AtomicReference<Thread> scriptThread = new AtomicReference<>();
    loop.startAsync().join();
    loop.startCoroutine(
        Routine.script(
            co -> {
              scriptThread.set(Thread.currentThread());
              co.await(Routine.frames(3));
              frames.add(loop.getFrameIndex());
            }));

    scriptThread.get().interrupt();
    loop.step(5);

    assertThat(frames).containsExactly(3L);
    assertThat(log.text()).isEmpty();
  }
}

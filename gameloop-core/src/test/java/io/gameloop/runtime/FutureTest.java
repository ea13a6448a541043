package io.gameloop.runtime;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junitpioneer.jupiter.SetSystemProperty;

final class FutureTest extends LoopFixture {
  private CompletableFuture<Void> startThatWaitsFor(CompletableFuture<Void> load) {
    loop.add(listener("A").slow("init", load));
    loop.drain();
    return loop.startAsync();
  }

  @Test
  void continuationsRunOnTheLoopThreadThoughAnotherIsBlockedInJoin() {
    CompletableFuture<Void> load = work();
    CompletableFuture<Void> start = startThatWaitsFor(load);
    Set<Thread> ranOn = Collections.synchronizedSet(new HashSet<>());
    for (int i = 0; i < 20; i++) {
      start.thenRun(
          () -> {
            ranOn.add(Thread.currentThread());
            // Time for the woken thread to take the next continuation, if it would.
            LockSupport.parkNanos(500_000);
          });
    }
    CompletableFuture<Void> joined = other.startAndLetBlock(start::join);
    finish(load);
    OtherThread.await(joined);
    assertThat(ranOn).containsExactly(Thread.currentThread());
  }

  @Test
  void waitingForAnUnfinishedFutureIsRefusedInAnyLoopsCallback() {
    CompletableFuture<Void> start = startThatWaitsFor(work());
    Runnable waits =
        () -> {
          for (CompletableFuture<?> future : List.of(start, start.thenApply(unused -> 1))) {
            assertThatIllegalStateException().isThrownBy(future::join);
            assertThatIllegalStateException().isThrownBy(future::get);
            assertThatIllegalStateException().isThrownBy(() -> future.get(1, SECONDS));
          }
        };
    try (GameLoop elsewhere = new GameLoop()) {
      assertThat(loop.call(Executors.callable(waits))).isCompleted();
      assertThat(elsewhere.call(Executors.callable(waits))).isCompleted();
    }
  }

  @Test
  void finishedFutureMayBeJoinedInACallback() {
    assertThat(loop.call(() -> loop.call(() -> 7).join())).isCompletedWithValue(7);
  }

  @Test
  void joinOnTheLoopThreadDrainsWhileItWaitsButSuppliesNoFrames() {
    CompletableFuture<Void> load = work();
    CompletableFuture<String> start = startThatWaitsFor(load).thenApply(unused -> "started");
    loop.execute(() -> other.start(() -> loop.execute(() -> load.complete(null))));
    assertThat(start.join()).isEqualTo("started");
    assertThat(loop.getFrameIndex()).isZero();
  }

  @Test
  void joinDrainsOnALoopThatNoThreadHasDrivenYet() {
    loop.add(listener("A").on("init", t -> t.waitFor(other.start(note("loaded")))));
    loop.startAsync().join();
    heard("A.init loaded A.start");
  }

  @Test
  void timedGetTimesOutOnAnyThread() {
    CompletableFuture<Void> start = startThatWaitsFor(work());
    Runnable timesOut =
        () ->
            assertThatExceptionOfType(TimeoutException.class)
                .isThrownBy(() -> start.get(5, MILLISECONDS));
    timesOut.run();
    other.run(timesOut);
  }

  @Test
  void getAnswersAnInterrupt() {
    CompletableFuture<Void> start = startThatWaitsFor(work());
    Thread.currentThread().interrupt();
    assertThatExceptionOfType(InterruptedException.class).isThrownBy(start::get);
  }

  @Test
  @SetSystemProperty(key = PATIENCE, value = "5")
  void longJoinWarnsOfWhatItWaitsFor() {
    loop.drain();
    CompletableFuture<Void> joined = other.start(() -> loop.startAsync().join());
    OtherThread.spinUntil(() -> !log.warnings().isEmpty());
    assertThat(log.warnings().get(0)).containsIgnoringCase("start");
    loop.drain();
    OtherThread.await(joined);
  }

  @Test
  @SetSystemProperty(key = PATIENCE, value = "5")
  void waitingForTheEndOfAHostedLoopWarnsOnlyOnceItIsAskedToClose() {
    HandAdapter host = new HandAdapter();
    loop.setUpdateAdapter(host);
    assertThatExceptionOfType(TimeoutException.class)
        .isThrownBy(() -> loop.whenDestroyed().get(40, MILLISECONDS));
    assertThat(log.warnings()).isEmpty();

    CompletableFuture<Void> joined = other.start(loop.whenDestroyed()::join);
    loop.closeAsync();
    OtherThread.spinUntil(() -> !log.warnings().isEmpty());
    assertThat(log.warnings().get(0)).contains("whenDestroyed");
    host.frame();
    OtherThread.await(joined);
  }

  @Test
  void completingAFutureFromOutsideDoesNotTouchTheLoop() {
    CompletableFuture<Void> load = work();
    startThatWaitsFor(load).completeExceptionally(boom);
    loop.pauseAsync().complete(null);
    loop.whenDestroyed().complete(null);
    loop.whenDestroyed().cancel(false);
    frame();
    heard("A.init");
    finish(load);
    heard("A.start A.pause");
    assertThat(loop.whenDestroyed()).isNotDone();
  }

  @Test
  void onlyTheFirstEndOfAFutureSucceeds() {
    CompletableFuture<Void> completed = loop.whenDestroyed();
    assertThat(completed.complete(null)).isTrue();
    assertThat(completed.complete(null)).isFalse();
    assertThat(completed.completeExceptionally(boom)).isFalse();
    assertThat(completed.cancel(false)).isFalse();
    assertThat(loop.whenDestroyed().completeExceptionally(boom)).isTrue();
  }

  @Test
  void joinKeepsAnInterruptThatComesWhileItWaits() {
    CompletableFuture<Void> load = work();
    CompletableFuture<Void> start = startThatWaitsFor(load);
    loop.execute(Thread.currentThread()::interrupt);
    loop.execute(() -> loop.execute(() -> load.complete(null)));
    start.join();
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void getWaitsForAsLongAsItTakes() throws Exception {
    loop.drain();
    CompletableFuture<Integer> call = other.get(() -> loop.call(() -> 7));
    CompletableFuture<Void> load = work();
    loop.execute(() -> loop.execute(() -> load.complete(null)));
    loop.add(listener("A").slow("init", load));
    assertThat(loop.startAsync().thenCompose(unused -> call).get()).isEqualTo(7);
    assertThat(log.warnings()).isEmpty();
  }
}

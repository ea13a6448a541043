package io.gameloop.host;

import static java.time.Duration.ofDays;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class LoopPoolTests {

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5})
  void stuckRoomsHoldUpNoOther(int stuckRooms) throws Exception {
    CompletableFuture<Void> release = new CompletableFuture<>();
    CountDownLatch allRan = new CountDownLatch(50);
    try (LoopPool pool = new LoopPool(2)) {
      List<FakeTarget> stuck = new ArrayList<>();
      for (int i = 0; i < stuckRooms; i++) {
        stuck.add(new FakeTarget(frame -> release.join()).connectTo(pool.hz(200)));
      }
      for (int i = 0; i < 50; i++) {
        new FakeTarget(frame -> countDownAt(10, frame, allRan)).connectTo(pool.hz(200));
      }

      try {
        assertThat(allRan.await(30, SECONDS)).isTrue();
        assertThat(stuck).allMatch(room -> room.frames.get() == 1);
      } finally {
        release.complete(null);
      }
    }
  }

  @Test
  void aPoolOfOneThreadNeverRunsTwoFramesAtOnce() throws Exception {
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    CountDownLatch allRan = new CountDownLatch(3);
    try (LoopPool pool = new LoopPool(1)) {
      for (int i = 0; i < 3; i++) {
        new FakeTarget(
                frame -> {
                  threads.add(Thread.currentThread());
                  LockSupport.parkNanos(frame <= 2 ? 40 * FakeClock.MILLI : 0);
                  countDownAt(3, frame, allRan);
                })
            .connectTo(pool.hz(200));
      }
      allRan.await();
    }
    assertThat(threads).hasSize(1);
  }

  @Test
  void oneRoomsFramesNeverOverlapOnAnOverloadedPool() throws Exception {
    AtomicInteger overlaps = new AtomicInteger();
    CountDownLatch allRan = new CountDownLatch(12);
    try (LoopPool pool = new LoopPool(4)) {
      for (int i = 0; i < 12; i++) {
        AtomicBoolean inFrame = new AtomicBoolean();
        new FakeTarget(
                frame -> {
                  overlaps.addAndGet(inFrame.getAndSet(true) ? 1 : 0);
                  LockSupport.parkNanos(frame % 4 * FakeClock.MILLI);
                  inFrame.set(false);
                  countDownAt(40, frame, allRan);
                })
            .connectTo(pool.hz(1_000));
      }
      allRan.await();
    }
    assertThat(overlaps).hasValue(0);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 3})
  void thePoolsLimitOnLateFramesHolds(int limit) throws Exception {
    List<Long> starts = new ArrayList<>();
    CountDownLatch ran = new CountDownLatch(1);
    FakeClock clock =
        new FakeClock(
            asked -> {
              // Until the room is there, the thread asks to sleep for ever.
              LockSupport.parkNanos(1);
              return asked == Long.MAX_VALUE ? 0 : asked;
            });
    try (LoopPool pool = new LoopPool(1, limit, clock)) {
      new FakeTarget(
              frame -> {
                starts.add(clock.elapsed() / FakeClock.MILLI);
                clock.advance(frame == 1 ? 2_010 * FakeClock.MILLI : 0);
                countDownAt(10, frame, ran);
              })
          .connectTo(pool.hz(20));
      ran.await();
    }
    assertThat(starts.subList(1, 1 + limit)).allMatch(start -> start == 2_060);
    assertThat(starts.subList(1 + limit, 3 + limit)).containsExactly(2_100L, 2_150L);
  }

  @Test
  void threadsKeepTheJvmAliveAndHaveEndedWhenCloseReturns() throws Exception {
    LoopPool pool = new LoopPool(2);
    FakeTarget room = new FakeTarget().connectTo(pool.hz(60));
    Thread thread = room.firstThread.get();
    assertThat(thread.isDaemon()).isFalse();
    assertThat(room.lastDelta).isEqualTo(16_666_667);

    pool.close();

    String prefix = thread.getName().replaceFirst("(spare-)?\\d+$", "");
    assertThat(Thread.getAllStackTraces().keySet()).noneMatch(t -> t.getName().startsWith(prefix));
  }

  @Test
  void aRoomThatNeverClosesKeepsOnlyItsOwnThreadAlive() throws Exception {
    CompletableFuture<Void> release = new CompletableFuture<>();
    LoopPool pool = new LoopPool(2);
    FakeTarget stuck =
        new FakeTarget(frame -> release.join()) {
          @Override
          public void close() {}
        };
    Thread stuckThread = stuck.connectTo(pool.hz(200)).firstThread.get();
    Thread otherThread = new FakeTarget().connectTo(pool.hz(200)).firstThread.get();

    pool.close();

    otherThread.join();
    assertThat(stuckThread.isAlive()).isTrue();
    stuck.connection.get().close();
    release.complete(null);
    stuckThread.join();
  }

  @Test
  void aTargetThatThrowsIsDroppedAndTheRestRunOn() throws Exception {
    CompletableFuture<Throwable> uncaught = new CompletableFuture<>();
    Error error = new OutOfMemoryError("test");
    CountDownLatch ran = new CountDownLatch(1);
    try (LoopPool pool = new LoopPool(1)) {
      FakeTarget broken =
          new FakeTarget(
              frame -> {
                Thread.currentThread().setUncaughtExceptionHandler((t, e) -> uncaught.complete(e));
                throw error;
              });
      broken.connectTo(pool.hz(200));
      assertThat(uncaught.get()).isSameAs(error);

      new FakeTarget(frame -> countDownAt(5, frame, ran)).connectTo(pool.hz(200));
      ran.await();
      assertThat(broken.frames).hasValue(1);
    }
  }

  @Test
  void aSlowLoopIsDrainedOnJoiningAndWhenWorkArrives() throws Exception {
    try (LoopPool pool = new LoopPool(1)) {
      FakeTarget room = new FakeTarget().connectTo(pool.every(Duration.ofDays(1)));
      room.drains.acquire();

      room.wake.run();

      assertThat(room.drains.tryAcquire(30, SECONDS)).isTrue();
      assertThat(room.frames).hasValue(0);
    }
  }

  @Test
  void aClosedPoolRefusesLoops() {
    LoopPool pool = new LoopPool(1);
    IUpdateAdapter adapter = pool.hz(20);
    pool.close();
    pool.close();

    assertThatIllegalStateException()
        .isThrownBy(() -> adapter.initialize(new FakeTarget()))
        .withMessageContaining("closed")
        .withMessageContaining("'fake'");
  }

  @Test
  void badSettingsAreRefusedWithTheirValues() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new LoopPool(0))
        .withMessage("threads must be above 0, but was 0");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new LoopPool(1, -2))
        .withMessageContaining("-2");
    try (LoopPool pool = new LoopPool(1)) {
      assertThatIllegalArgumentException().isThrownBy(() -> pool.hz(0));
      assertThatIllegalArgumentException().isThrownBy(() -> pool.every(Duration.ofMillis(-1)));
    }
  }

  private static void countDownAt(int wanted, int frame, CountDownLatch latch) {
    if (frame == wanted) {
      latch.countDown();
    }
  }

  @Test
  void threadsAreNumberedAndNoDaemonsThoughADaemonMadeThePool() {
    CompletableFuture<Thread> supplier = new CompletableFuture<>();
    Thread daemon =
        new Thread(
            () -> {
              try (LoopPool pool = new LoopPool(1)) {
                Thread thread = new FakeTarget().connectTo(pool.hz(200)).firstThread.join();
                supplier.complete(thread);
              }
            });
    daemon.setDaemon(true);
    daemon.start();
    assertThat(supplier.join().getName()).endsWith("-1").doesNotContain("spare", "--");
    assertThat(supplier.join().isDaemon()).isFalse();
  }

  @Test
  void closeEndsThreadsThatWouldSleepForADay() {
    CompletableFuture<Thread> draining = new CompletableFuture<>();
    try (LoopPool pool = new LoopPool(1)) {
      new FakeTarget() {
        @Override
        public void drain() {
          draining.complete(Thread.currentThread());
        }
      }.connectTo(pool.every(ofDays(1)));
      while (draining.join().getState() == Thread.State.RUNNABLE) {
        Thread.onSpinWait();
      }
    }
    assertThat(draining.join().isAlive()).isFalse();
  }

  @Test
  void closeKeepsAnInterrupt() {
    LoopPool pool = new LoopPool(1);
    new FakeTarget().connectTo(pool.hz(200)).firstThread.join();
    Thread.currentThread().interrupt();
    pool.close();
    assertThat(Thread.interrupted()).isTrue();
  }
}

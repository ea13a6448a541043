package io.gameloop.host;

import static io.gameloop.host.FakeClock.MILLI;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class FixedRateAdapterTests {
  private static final long PERIOD = 50 * MILLI;

  private FakeClock clock = new FakeClock();

  @Test
  void deadlinesAreAbsoluteHoweverLongFramesTake() throws Exception {
    Random random = new Random(1);
    List<Long> starts = run(5, 1_000 * PERIOD, frame -> clock.advance(random.nextInt(49) * MILLI));

    assertThat(starts).hasSize(1_000);
    for (int i = 0; i < starts.size(); i++) {
      assertThat(starts.get(i) - i * PERIOD).isBetween(0L, 1_000L);
    }
  }

  @ParameterizedTest
  @CsvSource({"5, 2000", "5, 2020", "2, 2020", "1, 2020", "0, 2000", "0, 2020"})
  void aStallIsFollowedByAtMostTheLateFramesAllowed(int limit, long stallMillis) throws Exception {
    List<Long> starts =
        run(limit, 3_000 * MILLI, frame -> clock.advance(frame == 1 ? stallMillis * MILLI : 0));

    List<Long> millis = starts.stream().skip(1).map(start -> start / MILLI).toList();
    assertThat(millis.stream().filter(start -> start == stallMillis)).hasSize(limit);
    assertThat(millis.subList(limit, millis.size()))
        .isEqualTo(IntStream.range(41, 60).mapToObj(slot -> slot * 50L).toList());
  }

  @Test
  void aShortStallLosesNoFrame() throws Exception {
    assertThat(run(5, 20 * PERIOD, frame -> clock.advance(frame == 3 ? 170 * MILLI : 0)))
        .hasSize(20);
  }

  @ParameterizedTest
  @CsvSource({"5, 5", "0, 1"})
  void aSuspendedMachineIsAStallToo(int limit, int framesOnWaking) throws Exception {
    AtomicInteger sleeps = new AtomicInteger();
    clock = new FakeClock(asked -> sleeps.incrementAndGet() == 1 ? 2_020 * MILLI : asked);

    assertThat(run(limit, 3_000 * MILLI, frame -> {}).stream().filter(at -> at / MILLI == 2_020))
        .hasSize(framesOnWaking);
  }

  @Test
  void aCoarseSleepKeepsTheRate() throws Exception {
    long grain = 15_600_000;
    clock = new FakeClock(asked -> (asked + grain - 1) / grain * grain);

    List<Long> starts = run(5, 60_000 * MILLI, frame -> {});

    assertThat(starts).hasSizeBetween(1_199, 1_201);
    for (int i = 1; i < starts.size(); i++) {
      assertThat(starts.get(i) - starts.get(i - 1)).isBetween(34 * MILLI, 66 * MILLI);
    }
    assertThat(clock.spun()).isLessThan(clock.elapsed() / 64);
  }

  @Test
  void spinningShrinksToWhatTheOversleepCallsFor() throws Exception {
    clock = new FakeClock(asked -> asked + 60_000);

    List<Long> starts = run(5, 5_000 * PERIOD, frame -> {});

    assertThat(starts).allMatch(start -> start % PERIOD <= 1_000);
    assertThat(clock.spun() / starts.size()).isLessThan(180_000);
  }

  @Test
  void theDeltaIsThePeriodRoundedUp() throws Exception {
    FakeTarget target = new FakeTarget().connectTo(FixedRateAdapter.hz(60));
    target.firstThread.get();
    target.close();

    assertThat(target.lastDelta).isEqualTo(16_666_667);
  }

  @Test
  void eachLoopGetsAThreadThatKeepsTheJvmAliveUntilClosed() throws Exception {
    FixedRateAdapter adapter = FixedRateAdapter.every(Duration.ofSeconds(Long.MAX_VALUE));
    FakeTarget first = new FakeTarget().connectTo(adapter);
    FakeTarget second = new FakeTarget().connectTo(adapter);
    Thread thread = first.firstThread.get();

    assertThat(thread.isDaemon()).isFalse();
    assertThat(thread.getName()).isEqualTo("gameloop-fake");
    first.close();
    thread.join();
    assertThat(second.firstThread.get().isAlive()).isTrue();
    second.close();
    second.firstThread.get().join();
    assertThat(second.frames).hasValue(1);
  }

  @Test
  void disconnectingDoesNotWaitForTheFrameAndSurvivesAFrameThatParks() throws Exception {
    CompletableFuture<Void> release = new CompletableFuture<>();
    FakeTarget target =
        new FakeTarget(
            frame -> {
              release.join();
              LockSupport.parkNanos(MILLI);
            });
    Thread thread = target.connectTo(FixedRateAdapter.every(Duration.ofHours(1))).firstThread.get();

    target.close();
    release.complete(null);

    thread.join();
    assertThat(target.frames).hasValue(1);
  }

  @Test
  void anInterruptNeitherEndsTheFramesNorReachesTheNextOne() throws Exception {
    List<Boolean> interrupted = new ArrayList<>();
    run(
        5,
        3 * PERIOD,
        frame -> {
          interrupted.add(Thread.currentThread().isInterrupted());
          Thread.currentThread().interrupt();
        });

    assertThat(interrupted).containsExactly(false, false, false);
  }

  @Test
  void aSlowLoopIsDrainedWhenWorkArrives() throws Exception {
    FakeTarget target = new FakeTarget().connectTo(FixedRateAdapter.every(Duration.ofHours(1)));
    target.firstThread.get();

    target.wake.run();

    assertThat(target.drains.tryAcquire(30, SECONDS)).isTrue();
    assertThat(target.frames).hasValue(1);
    target.close();
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, -1, Double.NaN, Double.POSITIVE_INFINITY})
  void aBadRateIsRefusedWithItsValue(double rate) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> FixedRateAdapter.hz(rate))
        .withMessageContaining(String.valueOf(rate));
  }

  @Test
  void badSettingsAreRefusedByName() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> FixedRateAdapter.every(Duration.ZERO))
        .withMessage("period must be above 0, but was PT0S");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> FixedRateAdapter.hz(60).withMaxLateFrames(-1))
        .withMessage("maxLateFrames must be 0 or more, but was -1");
    assertThatNullPointerException()
        .isThrownBy(() -> FixedRateAdapter.every(null))
        .withMessage("period");
  }

  /** Runs at 20 Hz on the fake clock, and returns when each frame started. */
  private List<Long> run(int maxLateFrames, long nanos, IntConsumer script) throws Exception {
    List<Long> starts = new ArrayList<>();
    FakeTarget target =
        new FakeTarget() {
          @Override
          public void frame(long deltaNanos) {
            super.frame(deltaNanos);
            if (clock.elapsed() >= nanos) {
              close();
            } else {
              starts.add(clock.elapsed());
              script.accept(starts.size());
            }
          }
        };
    target.connectTo(
        new FixedRateAdapter(FrameRate.hz(20, 5), clock).withMaxLateFrames(maxLateFrames));
    target.firstThread.get().join();
    assertThat(target.lastDelta).isEqualTo(PERIOD);
    return starts;
  }

  @Test
  void printsItsPeriod() {
    assertThat(FixedRateAdapter.hz(50)).hasToString("FixedRateAdapter.every(PT0.02S)");
  }

  @Test
  void threadIsNoDaemonThoughADaemonConnectedTheLoop() {
    FakeTarget target = new FakeTarget();
    Thread daemon = new Thread(() -> target.connectTo(FixedRateAdapter.hz(200)));
    daemon.setDaemon(true);
    daemon.start();
    try {
      assertThat(target.firstThread.join().isDaemon()).isFalse();
    } finally {
      target.close();
    }
  }
}

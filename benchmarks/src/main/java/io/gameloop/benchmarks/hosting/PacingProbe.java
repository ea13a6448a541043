package io.gameloop.benchmarks.hosting;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.gameloop.Subscription;
import io.gameloop.benchmarks.run.Effort;
import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Probe;
import io.gameloop.host.FixedRateAdapter;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.stream.LongStream;

/**
 * Measures how late frames start at 60 Hz. The adapter and the executor run at once, half a period
 * apart, so that both meet the same noise and neither meets the other.
 */
public final class PacingProbe implements Probe {
  private static final long PERIOD_NANOS = 16_666_667;

  @Override
  public void measure(String variant, Effort effort, Figures figures) throws InterruptedException {
    Arrivals ours = new Arrivals(effort.scale(30), effort.scale(200));
    Arrivals theirs = new Arrivals(effort.scale(30), effort.scale(200));
    // Like the executor, it drops no frame, so that the nth frame belongs to the nth deadline.
    FixedRateAdapter adapter = FixedRateAdapter.hz(60).withMaxLateFrames(Integer.MAX_VALUE);
    ScheduledThreadPoolExecutor executor = new ScheduledThreadPoolExecutor(1);
    // Loads the classes, which would otherwise shift the first deadlines.
    adapter.initialize(new Arrivals(0, 0)).close();
    Runnable theirFrame = () -> theirs.frame(PERIOD_NANOS);
    executor.scheduleAtFixedRate(theirFrame, Long.MAX_VALUE, 1, NANOSECONDS).cancel(false);

    long ourFirst = System.nanoTime();
    try (Subscription frames = adapter.initialize(ours)) {
      long delay = ourFirst + PERIOD_NANOS * 9 / 2 - System.nanoTime();
      ScheduledFuture<?> task =
          executor.scheduleAtFixedRate(theirFrame, delay, PERIOD_NANOS, NANOSECONDS);
      // Time passes between the two readings, so the least of many is the truest.
      long theirFirst =
          LongStream.generate(() -> task.getDelay(NANOSECONDS) + System.nanoTime())
              .limit(100)
              .min()
              .orElseThrow();
      theirs.report("executor", theirFirst, PERIOD_NANOS, figures);
      ours.report("adapter", ourFirst, PERIOD_NANOS, figures);
    } finally {
      executor.shutdownNow();
    }
  }
}

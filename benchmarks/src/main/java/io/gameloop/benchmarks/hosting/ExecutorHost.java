package io.gameloop.benchmarks.hosting;

import io.gameloop.Subscription;
import io.gameloop.host.FrameTarget;
import io.gameloop.host.IUpdateAdapter;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The usual way to host rooms: a scheduled task for each, spread evenly over the period. */
final class ExecutorHost implements IUpdateAdapter, AutoCloseable {
  private static final double GOLDEN_RATIO = 0.618_033_988_749_895;

  private final ScheduledThreadPoolExecutor executor;
  private final long periodNanos;
  private final long origin = System.nanoTime();
  private int rooms;

  ExecutorHost(int threads, long periodNanos) {
    this.executor = new ScheduledThreadPoolExecutor(threads);
    this.periodNanos = periodNanos;
    executor.setRemoveOnCancelPolicy(true);
  }

  @Override
  public Subscription initialize(FrameTarget target) {
    long phase = (long) (rooms++ * GOLDEN_RATIO % 1 * periodNanos);
    long delay = Math.floorMod(origin + phase - System.nanoTime(), periodNanos);
    Future<?> task =
        executor.scheduleAtFixedRate(
            () -> target.frame(periodNanos), delay, periodNanos, TimeUnit.NANOSECONDS);
    return () -> task.cancel(false);
  }

  @Override
  public void close() {
    executor.shutdownNow();
  }
}

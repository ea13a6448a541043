package io.gameloop.benchmarks.scheduling;

import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** A {@link ScheduledThreadPoolExecutor} that removes what is cancelled. */
final class ExecutorTimers extends Timers {
  private final ScheduledThreadPoolExecutor executor = new ScheduledThreadPoolExecutor(1);
  private final Future<?>[] futures = new Future<?>[PENDING];

  ExecutorTimers() {
    executor.setRemoveOnCancelPolicy(true);
  }

  @Override
  void schedule(int timer, Duration delay) {
    futures[timer] = executor.schedule(NOTHING, delay.toNanos(), TimeUnit.NANOSECONDS);
  }

  @Override
  void cancel(int timer) {
    futures[timer].cancel(false);
  }

  @Override
  long pending() {
    return executor.getQueue().size();
  }

  @Override
  void close() {
    executor.shutdownNow();
  }
}

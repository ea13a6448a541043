package io.gameloop.internal.thread;

import io.gameloop.Subscription;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Runs brief actions after some real time, on a thread that ends when none is pending. The JDK's
 * shared one lives for good, and keeps the class loader of whoever used it first.
 */
final class RealTimeTimer {
  private static final ScheduledThreadPoolExecutor TIMER =
      new ScheduledThreadPoolExecutor(1, RealTimeTimer::newThread);

  static {
    TIMER.setKeepAliveTime(100, TimeUnit.MILLISECONDS);
    TIMER.allowCoreThreadTimeOut(true);
    TIMER.setRemoveOnCancelPolicy(true);
  }

  private RealTimeTimer() {}

  static Subscription after(long nanos, Runnable action) {
    Future<?> alarm = TIMER.schedule(action, nanos, TimeUnit.NANOSECONDS);
    return () -> alarm.cancel(false);
  }

  private static Thread newThread(Runnable work) {
    Thread thread = new Thread(work, "gameloop-close-timeout");
    thread.setDaemon(true);
    return thread;
  }
}

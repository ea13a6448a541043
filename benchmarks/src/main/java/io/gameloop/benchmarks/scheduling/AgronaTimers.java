package io.gameloop.benchmarks.scheduling;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.agrona.DeadlineTimerWheel;

/** Agrona's timer wheel, sized so that its spokes stay short. It keeps no order within a tick. */
final class AgronaTimers extends Timers {
  private final DeadlineTimerWheel wheel =
      new DeadlineTimerWheel(TimeUnit.MILLISECONDS, 0, 16, 32_768);
  private final long[] ids = new long[PENDING];

  @Override
  void schedule(int timer, Duration delay) {
    ids[timer] = wheel.scheduleTimer(delay.toMillis());
  }

  @Override
  void cancel(int timer) {
    wheel.cancelTimer(ids[timer]);
  }

  @Override
  long pending() {
    return wheel.timerCount();
  }
}

package io.gameloop.benchmarks.scheduling;

import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;

/** No scheduler, but the least that one must do if it returns a handle which any thread can end. */
final class HandlesAlone extends Timers {
  private final AtomicBoolean[] pending = new AtomicBoolean[PENDING];

  @Override
  void schedule(int timer, Duration delay) {
    pending[timer] = new AtomicBoolean(true);
  }

  @Override
  void cancel(int timer) {
    pending[timer].set(false);
  }

  @Override
  long pending() {
    return Arrays.stream(pending).filter(AtomicBoolean::get).count();
  }
}

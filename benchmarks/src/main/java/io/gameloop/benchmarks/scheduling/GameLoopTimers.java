package io.gameloop.benchmarks.scheduling;

import io.gameloop.TimerHandle;
import io.gameloop.benchmarks.run.Loops;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;

/** A loop's own timers. */
final class GameLoopTimers extends Timers {
  private final GameLoop loop = Loops.playing();
  private final TimerHandle[] handles = new TimerHandle[PENDING];

  @Override
  void schedule(int timer, Duration delay) {
    handles[timer] = loop.once(delay, NOTHING);
  }

  @Override
  void cancel(int timer) {
    loop.cancel(handles[timer]);
  }

  @Override
  long pending() {
    return loop.getScheduledCount();
  }

  /** So short that no timer comes due, however many are run. */
  void frame() {
    loop.frame(1);
  }
}

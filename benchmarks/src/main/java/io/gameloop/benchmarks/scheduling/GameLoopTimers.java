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

  @Override
  void move(int timer, Duration delay) {
    if (!handles[timer].reschedule(delay)) {
      throw new IllegalStateException("Timer " + timer + " was not moved");
    }
  }

  /** So short that no timer comes due, however many are run. */
  void frame() {
    loop.frame(1);
  }
}

package io.gameloop.benchmarks.scheduling;

import static io.gameloop.benchmarks.run.Checks.expect;

import io.gameloop.TimerHandle;
import io.gameloop.benchmarks.run.Loops;
import io.gameloop.benchmarks.run.Side;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.agrona.DeadlineTimerWheel;

/**
 * 100,000 timeouts of 30 s, as of connections, each pushed back in its turn every 10 s. One call of
 * the work is 16 ms of this: 160 moves, and the frame or the polls that advance the clock.
 */
final class Timeouts {
  private static final int TIMEOUT_MILLIS = 30_000;
  private static final Duration TIMEOUT = Duration.ofMillis(TIMEOUT_MILLIS);
  private static final int FRAME_MILLIS = 16;
  private static final int MOVES_EACH_MILLI = 10;
  private static final int MOVES = FRAME_MILLIS * MOVES_EACH_MILLI;

  private int next;
  private long now;
  private long fired;

  Side onLoop() {
    GameLoop loop = Loops.playing();
    TimerHandle[] handles = new TimerHandle[Timers.PENDING];
    Runnable expire = () -> fired++;
    Arrays.setAll(handles, i -> loop.once(TIMEOUT, expire));
    return side(
        () -> {
          for (int i = 0; i < MOVES; i++) {
            handles[nextTimer()].reschedule(TIMEOUT);
          }
          loop.frame(FRAME_MILLIS * 1_000_000L);
        },
        loop::getScheduledCount);
  }

  /** The wheel ticks each millisecond, since it searches a tick's timers for a free place. */
  Side onWheel() {
    DeadlineTimerWheel wheel = new DeadlineTimerWheel(TimeUnit.MILLISECONDS, 0, 1, 32_768, 16);
    DeadlineTimerWheel.TimerHandler expire =
        (unit, time, id) -> {
          fired++;
          return true;
        };
    long[] ids = new long[Timers.PENDING];
    Arrays.setAll(
        ids,
        i ->
            wheel.scheduleTimer(
                TIMEOUT_MILLIS - (ids.length - i + MOVES_EACH_MILLI - 1) / MOVES_EACH_MILLI));
    return side(
        () -> {
          for (int milli = 0; milli < FRAME_MILLIS; milli++) {
            for (int i = 0; i < MOVES_EACH_MILLI; i++) {
              int timer = nextTimer();
              wheel.cancelTimer(ids[timer]);
              ids[timer] = wheel.scheduleTimer(now + TIMEOUT_MILLIS);
            }
            wheel.poll(++now, expire, Integer.MAX_VALUE);
          }
        },
        wheel::timerCount);
  }

  private int nextTimer() {
    int timer = next;
    next = timer + 1 == Timers.PENDING ? 0 : timer + 1;
    return timer;
  }

  private Side side(Runnable frame, LongSupplier pending) {
    return new Side(
        MOVES,
        frame,
        () -> {
          // For longer than the timeout, so that a timer which was not moved would fire.
          for (int millis = 0; millis < TIMEOUT_MILLIS + 1_000; millis += FRAME_MILLIS) {
            frame.run();
          }
          expect("Timeouts that fired", fired, 0);
          expect("Timeouts pending", pending.getAsLong(), Timers.PENDING);
        });
  }
}

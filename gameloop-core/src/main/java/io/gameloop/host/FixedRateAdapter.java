package io.gameloop.host;

import static java.util.Objects.requireNonNull;

import io.gameloop.Subscription;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/**
 * Supplies frames at a fixed rate, on a thread of its own for each loop that it serves.
 *
 * <p>The first frame runs at once. Deadlines are absolute, so the rate does not drift, and every
 * delta is exactly one period. After a stall, at most {@linkplain #withMaxLateFrames 5 late frames}
 * run back to back. The rest are dropped, which the loop counts and warns of. If the period is over
 * a second, work from other threads runs as it arrives instead of waiting for the next frame.
 *
 * <p>The thread is named after its loop, ignores interrupts, and keeps the JVM alive until the loop
 * is closed or given another adapter. To wake on time it spins for at most 1/64 of each period; for
 * many loops, use a {@link LoopPool}. Instances are immutable, and may be shared between loops.
 */
public final class FixedRateAdapter implements IUpdateAdapter {
  private final FrameRate rate;
  private final FrameClock clock;

  FixedRateAdapter(FrameRate rate, FrameClock clock) {
    this.rate = rate;
    this.clock = clock;
  }

  /**
   * Creates an adapter for a rate.
   *
   * @param framesPerSecond the rate; its period is rounded up to whole nanoseconds, as a fixed
   *     timestep's is, so that equal rates give exactly one fixed step a frame
   * @return the adapter
   * @throws IllegalArgumentException if the rate is not finite and above 0
   */
  public static FixedRateAdapter hz(double framesPerSecond) {
    return new FixedRateAdapter(
        FrameRate.hz(framesPerSecond, FrameRate.DEFAULT_MAX_LATE_FRAMES), FrameClock.SYSTEM);
  }

  /**
   * Creates an adapter for a period.
   *
   * @param period the time from one frame's start to the next one's
   * @return the adapter
   * @throws IllegalArgumentException if the period is not above 0
   */
  public static FixedRateAdapter every(Duration period) {
    return new FixedRateAdapter(
        FrameRate.every(period, FrameRate.DEFAULT_MAX_LATE_FRAMES), FrameClock.SYSTEM);
  }

  /**
   * Sets how many late frames run back to back before the rest are dropped. A frame is late if its
   * deadline passed before the frame ahead of it ended. The default, 5, makes up for a garbage
   * collection, yet does not fast-forward the game after a breakpoint.
   *
   * @param maxLateFrames the limit; with 0, the loop just waits for its next deadline
   * @return a copy of this adapter with that limit
   * @throws IllegalArgumentException if the limit is negative
   */
  public FixedRateAdapter withMaxLateFrames(int maxLateFrames) {
    return new FixedRateAdapter(new FrameRate(rate.periodNanos(), maxLateFrames), clock);
  }

  @Override
  public Subscription initialize(FrameTarget target) {
    requireNonNull(target, "target");
    ScheduledLoop loop = new ScheduledLoop(target, rate, clock.nanoTime(), clock);
    Thread thread = new Thread(() -> supplyFrames(loop), "gameloop-" + target.name());
    thread.setDaemon(false);
    if (rate.drainsBetweenFrames()) {
      target.onWorkQueued(
          () -> {
            loop.requestDrain();
            LockSupport.unpark(thread);
          });
    }
    thread.start();
    return () -> {
      loop.disconnect();
      LockSupport.unpark(thread);
    };
  }

  private void supplyFrames(ScheduledLoop loop) {
    PreciseSleeper sleeper = new PreciseSleeper(clock, rate.periodNanos());
    long now = clock.nanoTime();
    while (true) {
      loop.runIfDue(now);
      // A callback that blocks can use up an unpark, so these are checked and not just awaited.
      if (loop.target() == null) {
        return;
      }
      now = loop.isDrainRequested() ? clock.nanoTime() : sleeper.sleepUntil(loop.deadline());
    }
  }

  @Override
  public String toString() {
    return "FixedRateAdapter.every(" + Duration.ofNanos(rate.periodNanos()) + ")";
  }
}

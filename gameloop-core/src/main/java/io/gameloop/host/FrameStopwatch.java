package io.gameloop.host;

import java.time.Duration;

/**
 * Measures deltas for a host whose frames come when its toolkit pleases. It clamps them, so that a
 * sleeping laptop or a breakpoint does not leap the game forward. Use it from one thread at a time.
 */
public final class FrameStopwatch {

  /** 250 ms: longer than any playable frame, and short enough not to be seen as a leap. */
  public static final Duration DEFAULT_MAX_DELTA = Duration.ofMillis(250);

  private final long maxDeltaNanos;
  private final FrameClock clock;
  private boolean started;
  private long lastLap;

  /**
   * Makes a stopwatch that starts with its first lap.
   *
   * @param maxDelta the longest delta to give
   * @throws IllegalArgumentException if that is not above 0
   */
  public FrameStopwatch(Duration maxDelta) {
    this(maxDelta, FrameClock.SYSTEM);
  }

  FrameStopwatch(Duration maxDelta, FrameClock clock) {
    this.maxDeltaNanos = Pace.positiveNanos(maxDelta, "maxDelta");
    this.clock = clock;
  }

  /**
   * Gives the delta for a frame that begins now.
   *
   * @return the nanoseconds since the previous call, at most the maximum; 0 the first time
   */
  public long lap() {
    long now = clock.nanoTime();
    long elapsed = started ? now - lastLap : 0;
    started = true;
    lastLap = now;
    return Math.min(elapsed, maxDeltaNanos);
  }
}

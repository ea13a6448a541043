package io.gameloop.host;

import static java.util.Objects.requireNonNull;

import java.time.Duration;

/**
 * Measures deltas for a host whose toolkit decides when frames run. It clamps them, so that the
 * game does not jump forward after a laptop's sleep or a breakpoint. It is not thread-safe.
 *
 * <p>{@link #runFrame} also smooths the deltas. When a display refreshes at about the loop's fixed
 * rate, noise in the measured times would give some frames no fixed step and others two. So a time
 * within a quarter of a timestep of a whole number of timesteps is rounded to that number. The
 * difference is carried over to later frames, and never exceeds a quarter of a timestep, so no time
 * is lost.
 */
public final class FrameStopwatch {

  /** The default limit on a delta, 250 ms, which is longer than any playable frame. */
  public static final Duration DEFAULT_MAX_DELTA = Duration.ofMillis(250);

  private final long maxDeltaNanos;
  private final FrameClock clock;
  private boolean started;
  private long lastLap;

  /** The time that has passed but that no delta has included yet. It may be negative. */
  private long carriedNanos;

  /**
   * Creates a stopwatch that starts with its first lap or frame.
   *
   * @param maxDelta the longest delta to give
   * @throws IllegalArgumentException if that is not above 0
   */
  public FrameStopwatch(Duration maxDelta) {
    this(maxDelta, FrameClock.SYSTEM);
  }

  FrameStopwatch(Duration maxDelta, FrameClock clock) {
    this.maxDeltaNanos = FrameRate.positiveNanos(maxDelta, "maxDelta");
    this.clock = clock;
  }

  /**
   * Returns the delta for a frame that begins now, clamped but not smoothed. Ignore the result to
   * discard the time for which the host was suspended.
   *
   * @return the nanoseconds since the previous lap or frame, at most the maximum; 0 the first time
   */
  public long lap() {
    return Math.min(elapsed(), maxDeltaNanos);
  }

  /**
   * Runs one frame on the calling thread, with a clamped and smoothed delta. Time beyond the
   * maximum is reported to the loop as dropped frames, one for each fixed timestep or part of one.
   *
   * @param target the loop to run
   */
  public void runFrame(FrameTarget target) {
    long timestep = requireNonNull(target, "target").fixedTimestepNanos();
    long elapsed = elapsed();
    if (elapsed > maxDeltaNanos && timestep > 0) {
      target.framesDropped((elapsed - maxDeltaNanos - 1) / timestep + 1, timestep);
    }
    target.frame(smooth(elapsed, timestep));
  }

  /**
   * Runs one frame as {@link #runFrame} does, but reports no dropped frames. Use it in a host that
   * draws only on demand, where a long gap between two frames is not a fault.
   *
   * @param target the loop to run
   */
  public void runFrameOnDemand(FrameTarget target) {
    requireNonNull(target, "target").frame(smooth(elapsed(), target.fixedTimestepNanos()));
  }

  private long elapsed() {
    long now = clock.nanoTime();
    long elapsed = started ? now - lastLap : 0;
    started = true;
    lastLap = now;
    return elapsed;
  }

  private long smooth(long elapsed, long timestep) {
    if (timestep <= 0 || elapsed >= maxDeltaNanos) {
      return Math.min(elapsed, maxDeltaNanos);
    }
    long rounded = (elapsed + timestep / 2) / timestep * timestep;
    long tolerance = timestep / 4;
    if (rounded == 0 || rounded > maxDeltaNanos || Math.abs(elapsed - rounded) > tolerance) {
      return elapsed;
    }
    // Only the excess is paid out. Paying out all that is carried would bring the noise back.
    long owed = carriedNanos + elapsed - rounded;
    carriedNanos = Math.max(-tolerance, Math.min(owed, tolerance));
    return rounded + owed - carriedNanos;
  }
}

package io.gameloop.internal.channel;

import io.gameloop.internal.clock.Nanos;
import io.gameloop.internal.error.Log;
import io.gameloop.internal.error.LogThrottle;
import java.util.concurrent.atomic.AtomicLong;

/** The accumulator that turns frames of any length into steps of one length. */
public final class FixedSteps {
  private static final float ALMOST_ONE = Math.nextDown(1f);

  private final Channels channels;
  private final long stepNanos;
  private final int cap;
  private final Log log;
  private final LogThrottle warnings = new LogThrottle();
  private final AtomicLong started = new AtomicLong();
  private volatile long dropped;
  private long remainder;
  private long due;

  public FixedSteps(Channels channels, long stepNanos, int cap, Log log) {
    this.channels = channels;
    this.stepNanos = stepNanos;
    this.cap = cap;
    this.log = log;
  }

  public long started() {
    return started.get();
  }

  public long dropped() {
    return dropped;
  }

  /** Adds this frame's time, and sets the alpha of each running channel. */
  public void accumulate() {
    if (!channels.isAnyTicking()) {
      return;
    }
    remainder += channels.scaledDelta();
    if (remainder >= stepNanos) {
      // Most frames hold one step, and a long division costs as much as several ticks.
      long whole = remainder - stepNanos < stepNanos ? 1 : remainder / stepNanos;
      remainder -= whole * stepNanos;
      due += whole;
    }
    if (due > cap) {
      drop(due - cap);
    }
    channels.interpolate(Math.min((float) remainder / (float) stepNanos, ALMOST_ONE));
  }

  /** Begins a step if one is due. Steps that a halt leaves over run when the game goes on. */
  public boolean beginStep() {
    if (due == 0 || !channels.isAnyTicking()) {
      return false;
    }
    due--;
    started.lazySet(started.get() + 1);
    channels.beginStep();
    return true;
  }

  private void drop(long steps) {
    due = cap;
    dropped = Nanos.add(dropped, steps);
    if (warnings.admits()) {
      log.warn(
          "Dropped "
              + steps
              + " fixed steps beyond the cap of "
              + cap
              + " a frame, so game time falls behind. Shorten the frame's work, or raise"
              + " withMaxFixedStepsPerFrame."
              + warnings.repeats());
    }
  }
}

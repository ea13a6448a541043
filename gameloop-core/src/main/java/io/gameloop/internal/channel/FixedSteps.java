package io.gameloop.internal.channel;

import io.gameloop.internal.clock.Nanos;
import io.gameloop.internal.clock.Scaler;
import io.gameloop.internal.error.Log;
import io.gameloop.internal.error.LogThrottle;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Decides which fixed steps a frame runs. Each pass takes one step of every {@link StepClock} that
 * has one due.
 *
 * <p>Clocks that have been halted apart may be due in different frames. The loop's count of steps
 * and its hooks follow just one clock, the leader, so that their rate stays that of the timestep.
 *
 * <p>It reads the fields of channels and clocks directly. A game's first frames are interpreted,
 * and there each call of an accessor counts.
 */
public final class FixedSteps {
  /** The cap on a frame's steps grows with the loop's time scale, up to this scale. */
  private static final long FASTEST_SCALE = 1000 * Scaler.ONE;

  private final Channels channels;
  private final FrameProgress progress;
  private final long stepNanos;
  private final int cap;
  private final Log log;
  private final LogThrottle warnings = new LogThrottle();
  private final AtomicLong started = new AtomicLong();
  private volatile long dropped;
  private volatile long indexOffset;
  private boolean counted;
  private boolean hasUsers;

  public FixedSteps(Channels channels, long stepNanos, int cap, Log log) {
    this.channels = channels;
    this.progress = channels.progress();
    this.stepNanos = stepNanos;
    this.cap = cap;
    this.log = log;
  }

  public long started() {
    return started.get();
  }

  /** Returns the game's step index, which differs from {@link #started} after a restore. */
  public long index() {
    return started.get() + indexOffset;
  }

  public void setIndex(long index) {
    indexOffset = index - started.get();
  }

  public long dropped() {
    return dropped;
  }

  /** Adds this frame's time to each clock that runs, which also sets its alpha. */
  public void accumulate() {
    long scale = Math.min(channels.frameScale(), FASTEST_SCALE);
    long scaledCap = scale <= Scaler.ONE ? cap : Scaler.scale(cap, scale, Scaler.ONE - 1);
    long lost = 0;
    alignNewClocks();
    for (int i = 0; i < channels.stepClockCount; i++) {
      StepClock clock = channels.stepClocks[i];
      if (clock.channel.gate.open) {
        lost = Math.max(lost, clock.accumulate(progress.frame(), stepNanos, scaledCap));
      }
    }
    if (lost > 0) {
      drop(lost, scaledCap);
    }
  }

  /** A channel that runs for the first time falls in with one that has run, such as a menu's. */
  private void alignNewClocks() {
    StepClock running = null;
    boolean searched = false;
    for (int i = 0; i < channels.stepClockCount; i++) {
      StepClock clock = channels.stepClocks[i];
      if (!clock.hasRun && clock.channel.gate.open) {
        running = searched ? running : longestRunning();
        searched = true;
        clock.takeRemainderOf(running == null ? clock : running);
      }
    }
  }

  private @Nullable StepClock longestRunning() {
    StepClock longest = null;
    for (int i = 0; i < channels.stepClockCount; i++) {
      StepClock clock = channels.stepClocks[i];
      if (clock.hasRun && clock.channel.isTicking() && (longest == null || leads(clock, longest))) {
        longest = clock;
      }
    }
    return longest;
  }

  /** Begins a step on each clock that has one due. */
  public void beginStep() {
    StepClock leader = null;
    hasUsers = false;
    for (int i = 0; i < channels.stepClockCount; i++) {
      StepClock clock = channels.stepClocks[i];
      Channel channel = clock.channel;
      if (channel.fixed && followsItsChannel(clock)) {
        continue; // It is set by its channel's clock, below.
      }
      if (clock.beginStep(progress.stepPass())) {
        hasUsers |= clock.users > 0;
        if (clock == channel.stepClock) {
          channel.beginStep(stepNanos);
        }
      }
      if (channel.gate.open && (leader == null || leads(clock, leader))) {
        leader = clock;
      }
    }
    if (channels.hasFixed()) {
      keepScopesInStep();
    }
    counted = leader != null && leader.stepGate.open;
    if (counted) {
      started.lazySet(started.get() + 1);
    }
  }

  /** Returns whether a step is due. Steps that a halt leaves over are due when the game goes on. */
  public boolean isAnyDue() {
    for (int i = 0; i < channels.stepClockCount; i++) {
      if (channels.stepClocks[i].isDue()) {
        return true;
      }
    }
    return false;
  }

  /** A scope that had its own clock when its channel became fixed steps with the channel. */
  private void keepScopesInStep() {
    for (int i = 0; i < channels.stepClockCount; i++) {
      StepClock clock = channels.stepClocks[i];
      if (followsItsChannel(clock)) {
        clock.copyFrom(clock.channel.stepClock());
        hasUsers |= clock.hasUsers();
      }
    }
  }

  private static boolean followsItsChannel(StepClock clock) {
    Channel channel = clock.channel;
    return channel.isFixed() && channel.isTicking() && clock != channel.stepClock();
  }

  /** A fixed channel leads, or else a clock that elements step by; then the longest running. */
  private boolean leads(StepClock clock, StepClock other) {
    long frame = progress.frame();
    long lead = Integer.compare(rank(clock), rank(other));
    lead = lead != 0 ? lead : other.runningSince(frame) - clock.runningSince(frame);
    return (lead != 0 ? lead : tieBreak(clock) - tieBreak(other)) > 0;
  }

  /** Any rule will do that does not depend on the order of the list, which a restore changes. */
  private static long tieBreak(StepClock clock) {
    Channel channel = clock.channel;
    return 4L * channel.nameHash
        + (channel.tickWhenPaused ? 2 : 0)
        + (clock == channel.stepClock ? 1 : 0);
  }

  private static int rank(StepClock clock) {
    return (clock.channel.fixed ? 2 : 0) + (clock.users > 0 ? 1 : 0);
  }

  /** Returns whether any element takes the step that has just begun. */
  public boolean hasUsers() {
    return hasUsers;
  }

  /** Returns whether the step that has just begun is one of the loop's count. */
  public boolean isCounted() {
    return counted;
  }

  private void drop(long steps, long scaledCap) {
    dropped = Nanos.add(dropped, steps);
    if (warnings.admits()) {
      log.warn(
          "Dropped "
              + steps
              + " fixed steps beyond the cap of "
              + scaledCap
              + " a frame, so game time falls behind. Shorten the frame's work, or raise"
              + " withMaxFixedStepsPerFrame."
              + warnings.repeats());
    }
  }
}

package io.gameloop.internal.clock;

import org.jspecify.annotations.Nullable;

/** A wait on a {@link Timeline}. While it is held, the time that it has left stands still. */
public abstract class Alarm {
  /** The most times that one repeating wait ends in a frame. */
  public static final int MAX_FIRINGS_PER_FRAME = 1000;

  private static final int FROZEN = 1;
  private static final int PARKED = 2;

  /** Its deadline, unless it is held. */
  long due;

  /** The deadline by which its timeline has sorted it. That is earlier if it has been postponed. */
  long sortedDue;

  /** The time left while it is held, and else the delay that it was last armed with. */
  private long left;

  long sequence;
  long ticket = AlarmHeap.NO_TICKET;
  @Nullable Alarm previous;
  @Nullable Alarm next;
  @Nullable Timeline timeline;
  private int holds;

  /** Called when the deadline has come, by which time this is no longer armed. */
  public abstract void fire();

  /** Sets its place among alarms with the same deadline. Not while it is armed. */
  public final void setSequence(long sequence) {
    this.sequence = sequence;
  }

  public final long sequence() {
    return sequence;
  }

  /** Waits until {@code delay} after now. A negative delay is a deadline that has passed. */
  public final void arm(Timeline on, long delay) {
    left = delay;
    if (delay >= Nanos.NEVER) {
      return;
    }
    timeline = on;
    if (holds == 0) {
      due = on.now() + delay;
      on.add(this);
    }
  }

  /**
   * Moves its deadline later, if it is waiting on that timeline, and returns whether it has. It
   * stays where it is until its old deadline, so a timeout that is pushed back again and again
   * costs little.
   */
  public final boolean postpone(Timeline on, long delay, long newSequence) {
    long later = on.now() + delay;
    if (timeline != on
        || holds != 0
        || delay <= 0
        || delay >= Nanos.NEVER
        || later - sortedDue <= 0) {
      return false;
    }
    due = later;
    sequence = newSequence;
    return true;
  }

  final boolean isPostponed() {
    return due != sortedDue;
  }

  public final void disarm() {
    if (timeline != null && holds == 0) {
      timeline.remove(this);
    }
    timeline = null;
    holds &= ~PARKED;
  }

  /** How far the timeline on which it has just fired is past its deadline. */
  public final long overshoot(Timeline on) {
    return on.now() - due;
  }

  /** Returns the time left, or -1 unless it waits on that timeline. */
  public final long remaining(Timeline on) {
    return timeline != on ? -1 : timeLeft();
  }

  /** Returns the time left, or if it is not armed its last delay. Any thread may call it. */
  protected final long timeLeft() {
    return Math.max(0, signedTimeLeft());
  }

  /** The same as {@link #timeLeft}, but negative if the deadline has passed. */
  protected final long signedTimeLeft() {
    Timeline on = timeline;
    return on != null && holds == 0 ? due - on.now() : left;
  }

  /** Sets what {@link #timeLeft} returns until it is armed. */
  protected final void setFirstDelay(long delay) {
    left = delay;
  }

  /** Gives an alarm that has just been frozen the time of the current frame or step back. */
  public final void refund() {
    if (timeline != null && holds == FROZEN) {
      left += timeline.clock().lastAdvance();
    }
  }

  public final void setFrozen(boolean frozen) {
    setHolds(frozen ? holds | FROZEN : holds & ~FROZEN);
  }

  /** Keeps it out of the round of alarms that is firing. */
  public final void setParked(boolean parked) {
    setHolds(parked ? holds | PARKED : holds & ~PARKED);
  }

  private void setHolds(int changed) {
    Timeline on = timeline;
    if (on != null && holds == 0 && changed != 0) {
      on.remove(this);
      left = due - on.now();
    } else if (on != null && holds != 0 && changed == 0) {
      due = on.now() + left;
      on.add(this);
    }
    holds = changed;
  }

  final boolean isBefore(Alarm other) {
    return sortedDue != other.sortedDue
        ? sortedDue - other.sortedDue < 0
        : sequence < other.sequence;
  }
}

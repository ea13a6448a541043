package io.gameloop.internal.channel;

import io.gameloop.internal.clock.Nanos;
import io.gameloop.tools.LoopState;

/**
 * The accumulator that turns frames of any length into steps of one length. Each channel has one,
 * and so has a scope that has been halted apart from its channel. So whatever is halted goes on
 * from the same point between two steps, whatever else kept running.
 */
public final class StepClock {
  private static final float ALMOST_ONE = Math.nextDown(1f);

  private static final long NEVER = Long.MIN_VALUE;

  final Channel channel;
  final Gate stepGate = new Gate();
  private final Gate renderGate = new Gate();

  private long remainder;
  private long due;

  /**
   * Time that it has taken from a frame which did not count after all, and takes no second time.
   */
  private long prepaid;

  private long taken;
  private long takenInFrame = NEVER;

  /** The pass for which the step gate was last set. A halted clock's gate stays as it was. */
  private int gateSetInPass;

  int users;

  /** Whether it has ever been given time, and so has a point to go on from. */
  boolean hasRun;

  private long runningSince;

  /** Its index among the clocks that frames advance, or -1. */
  int index = -1;

  StepClock(Channel channel) {
    this.channel = channel;
    renderGate.open = true;
  }

  public Channel channel() {
    return channel;
  }

  /** Returns the gate of {@code fixedTick}. */
  public Gate stepGate() {
    return stepGate;
  }

  /** Returns the gate of {@code render}, which is always open. */
  public Gate renderGate() {
    return renderGate;
  }

  /** Counts the elements whose {@code fixedTick} follows this clock. */
  public void addUsers(int change) {
    users += change;
  }

  public boolean hasUsers() {
    return users > 0;
  }

  /** Returns a copy that stands still until {@link Channels#setRunning} starts it. */
  public StepClock copy() {
    StepClock copy = new StepClock(channel);
    copy.copyFrom(this);
    return copy;
  }

  void copyFrom(StepClock other) {
    remainder = other.remainder;
    due = other.due;
    prepaid = other.prepaid;
    taken = other.taken;
    takenInFrame = other.takenInFrame;
    runningSince = other.runningSince;
    hasRun = other.hasRun;
    stepGate.open = other.stepGate.open;
    gateSetInPass = other.gateSetInPass;
    stepGate.value = channel.stepSeconds;
    renderGate.value = other.renderGate.value;
  }

  /** Returns whether frames advance it whenever its channel runs. */
  public boolean isRunning() {
    return index >= 0;
  }

  public LoopState.Steps save(long frame) {
    long framesRunning = takenInFrame == frame ? frame - runningSince + 1 : 0;
    return new LoopState.Steps(remainder, due, prepaid, hasRun ? framesRunning : -1);
  }

  public void restore(LoopState.Steps saved, long frame, long stepNanos) {
    remainder = saved.remainderNanos();
    due = saved.due();
    prepaid = saved.prepaidNanos();
    hasRun = saved.framesRunning() >= 0;
    taken = 0;
    takenInFrame = saved.framesRunning() > 0 ? frame : NEVER;
    runningSince = frame - saved.framesRunning() + 1;
    renderGate.value = Math.min((float) remainder / (float) stepNanos, ALMOST_ONE);
  }

  /** Returns the frame since which it has run without a break, if it runs in this one. */
  long runningSince(long frame) {
    return takenInFrame >= frame - 1 ? runningSince : frame;
  }

  boolean isInPhaseWith(StepClock other) {
    return remainder == other.remainder && due == other.due && prepaid == other.prepaid;
  }

  /** Moves to the same point between two steps as another clock. */
  void takeRemainderOf(StepClock other) {
    remainder = other.remainder;
    renderGate.value = other.renderGate.value;
  }

  /** Adds this frame's time, and returns the number of steps that were dropped beyond the cap. */
  long accumulate(long frame, long stepNanos, long cap) {
    if (takenInFrame != frame - 1) {
      runningSince = frame;
      hasRun = true;
    }
    takenInFrame = frame;
    taken = channel.loopScaledDelta;
    long covered = Math.min(prepaid, taken);
    prepaid -= covered;
    remainder += taken - covered;
    if (remainder >= stepNanos) {
      // Most frames hold one step, and a long division costs as much as several ticks.
      long whole = remainder - stepNanos < stepNanos ? 1 : remainder / stepNanos;
      remainder -= whole * stepNanos;
      due += whole;
    }
    stepGate.value = channel.stepSeconds;
    renderGate.value = Math.min((float) remainder / (float) stepNanos, ALMOST_ONE);
    if (due <= cap) {
      return 0;
    }
    long dropped = due - cap;
    due = cap;
    taken = Math.max(0, taken - dropped * stepNanos);
    return dropped;
  }

  /** Takes a step if one is due and the channel runs, and returns whether it has. */
  boolean beginStep(int pass) {
    gateSetInPass = pass;
    stepGate.open = due > 0 && channel.gate.open;
    due -= stepGate.open ? 1 : 0;
    return stepGate.open;
  }

  boolean isDue() {
    return due > 0 && channel.gate.open;
  }

  /**
   * Notes that the ticks of this frame will not be called. Its steps stand, so the next frame makes
   * up for them. A fixed channel's time is its steps, and so has nothing to make up.
   */
  public void refundFrame(long frame) {
    if (takenInFrame == frame) {
      prepaid = channel.isFixed() ? 0 : Nanos.add(prepaid, taken);
      takenInFrame = NEVER;
    }
  }

  /** Puts back the step that is under way, if it has taken it, since its elements missed it. */
  public void refundStep(int pass) {
    due += stepGate.open && gateSetInPass == pass ? 1 : 0;
  }
}

package io.gameloop.internal.channel;

import io.gameloop.internal.clock.Clock;
import io.gameloop.internal.clock.Scaler;
import io.gameloop.internal.collect.IndexedBag;
import org.jspecify.annotations.Nullable;

/**
 * One channel: its settings and its time, which any thread may read, and its share of the current
 * frame.
 *
 * <p>Its clocks advance as a frame begins, so that a timer made in that frame counts from the next.
 * If the channel is halted before the frame's ticks, they go back again. So timers count just the
 * time that the ticks have been given.
 */
public final class Channel {
  final Clock time = new Clock();
  final Clock frames = new Clock();
  final Clock steps = new Clock();

  /** The time for which it has run, under no scale. */
  final Clock realTime = new Clock();

  final Scaler loopScaler = new Scaler();
  final Scaler scaler = new Scaler();

  private final String name;
  final int nameHash;
  final Gate gate = new Gate();
  private final Gate anyStateGate = new Gate();
  final StepClock stepClock = new StepClock(this);
  private @Nullable Timelines timelines;
  private @Nullable IndexedBag<Object> listeners;

  private volatile boolean paused;
  volatile boolean tickWhenPaused;
  private volatile boolean unscaled;
  private volatile boolean fixedWanted;
  private volatile float scale = 1;
  private long exactScale = Scaler.ONE;
  private boolean pauseWanted;

  // These hold for the current frame, whatever is set during it.
  boolean fixed;
  private long stepScale = Scaler.ONE;
  float stepSeconds;
  long loopScaledDelta;
  private long loopCarryBefore = loopScaler.carry();
  private long carryBefore = scaler.carry();

  private boolean stepUnfinished;
  private int users;

  /** What a restore has added to its time. Its alarms stay on the clock as that is. */
  volatile long timeOffset;

  /** Whether it was first named once the game had played, rather than as part of its set-up. */
  boolean namedInPlay;

  boolean forgotten;

  /** Whether it has been named since the last frame began. */
  boolean named;

  /** Null unless frames pass it by, because nothing uses it. */
  volatile @Nullable Dormancy dormancy;

  Channel(String name) {
    this.name = name;
    this.nameHash = name.hashCode();
  }

  public String name() {
    return name;
  }

  /** Returns the waits that a frame fires, as opposed to those of manual scopes. */
  public Timelines timelines() {
    if (timelines == null) {
      timelines = new Timelines(this, false);
    }
    return timelines;
  }

  /** The same as {@link #timelines}, or null if nothing has ever waited. */
  public @Nullable Timelines timelinesIfAny() {
    return timelines;
  }

  /** Returns the gate of its elements' ticks. */
  public Gate gate() {
    return gate;
  }

  /** Returns the gate for elements that name their own game states. Only its own pause shuts it. */
  public Gate anyStateGate() {
    return anyStateGate;
  }

  public StepClock stepClock() {
    return stepClock;
  }

  /** Returns its elements that have lifecycle listeners, so that a pause need visit no others. */
  public IndexedBag<Object> listeners() {
    if (listeners == null) {
      listeners = new IndexedBag<>();
    }
    return listeners;
  }

  /** Counts the elements, timers and coroutines that are in it. */
  public void addUsers(int change) {
    users += change;
  }

  boolean isUsed() {
    return users > 0 || named;
  }

  /** Returns whether it has run without a break since this frame began. */
  public boolean isTicking() {
    return gate.open;
  }

  /** Returns whether it takes the fixed step that is under way. */
  public boolean isStepping() {
    return stepClock.stepGate().open;
  }

  /** Returns whether it has taken a step whose timers and coroutines have not all fired. */
  public boolean isStepUnfinished() {
    return stepUnfinished;
  }

  public void finishStep() {
    stepUnfinished = false;
  }

  public long timeNanos() {
    Dormancy dormant = dormancy;
    return timeOffset + (dormant == null ? time.now() : dormant.timeNanos());
  }

  /**
   * Returns whether a restore has gone back to before it was named. Its name then means another.
   */
  public boolean isForgotten() {
    return forgotten;
  }

  void setStepUnfinished(boolean unfinished) {
    stepUnfinished = unfinished;
  }

  /** Shuts its gates for a frame in which no channel runs. */
  void hold() {
    gate.open = false;
    anyStateGate.open = false;
  }

  boolean hasUsers() {
    return users > 0;
  }

  /** Returns whether any of its three clocks has reached the count that is given for it. */
  public boolean hasReached(long nanos, long frame, long step) {
    return time.now() - nanos >= 0 || frames.now() - frame >= 0 || steps.now() - step >= 0;
  }

  public float alpha() {
    Dormancy dormant = dormancy;
    Channel source = dormant == null || dormant.isHalted() ? this : dormant.model();
    return source.stepClock.renderGate().value;
  }

  long loopCarryBefore() {
    return loopCarryBefore;
  }

  /** Returns its own pause, which changes after the last listener has heard of it. */
  public boolean isPaused() {
    return paused;
  }

  public void setPaused(boolean paused) {
    this.paused = paused;
  }

  /** Returns its own pause, as it changes before the first listener hears of it. */
  public boolean isPauseWanted() {
    return pauseWanted;
  }

  void setPauseWanted(boolean wanted) {
    pauseWanted = wanted;
    anyStateGate.open &= !wanted;
  }

  public boolean ticksWhenPaused() {
    return tickWhenPaused;
  }

  public void setTickWhenPaused(boolean tick) {
    tickWhenPaused = tick;
  }

  public boolean isUnscaled() {
    return unscaled;
  }

  public void setUnscaled(boolean unscaled) {
    this.unscaled = unscaled;
  }

  /** Returns whether its clock moves by steps in the current frame. */
  public boolean isFixed() {
    return fixed;
  }

  /** Returns whether its clock moves by steps from the next frame. */
  public boolean isFixedWanted() {
    return fixedWanted;
  }

  public void setFixed(boolean fixed) {
    fixedWanted = fixed;
  }

  public float scale() {
    return scale;
  }

  long exactScale() {
    return exactScale;
  }

  public void setScale(float scale) {
    this.scale = scale;
    exactScale = Scaler.billionths(scale);
  }

  public boolean runs(boolean playing) {
    return (playing || tickWhenPaused) && !paused && !pauseWanted;
  }

  void beginFrame(boolean playing, long realNanos, long loopScale, float unscaledStepSeconds) {
    fixed = fixedWanted;
    stepScale = exactScale;
    stepSeconds = unscaledStepSeconds * scale;
    if (!runs(playing)) {
      gate.open = false;
      anyStateGate.openFor(
          Scaler.round(unscaled ? realNanos : Scaler.round(realNanos, loopScale), exactScale));
      anyStateGate.open = runs(true);
      return;
    }
    loopCarryBefore = loopScaler.carry();
    carryBefore = scaler.carry();
    loopScaledDelta = loopScaler.scale(realNanos, loopScale);
    realTime.advance(realNanos);
    long base = unscaled ? realNanos : loopScaledDelta;
    long delta = fixed ? Scaler.round(base, exactScale) : scaler.scale(base, exactScale);
    gate.openFor(delta);
    anyStateGate.openLike(gate);
    if (!fixed) {
      time.advance(delta);
      frames.advance(1);
    }
  }

  /** Counts the step that its own step clock has just begun. */
  void beginStep(long stepNanos) {
    stepUnfinished = true;
    if (fixed) {
      time.advance(scaler.scale(stepNanos, stepScale));
      frames.advance(1);
      steps.advance(1);
    } else {
      steps.set(steps.now() + 1);
    }
  }

  /** Ends its ticks for this frame, and takes the frame's time back if they were still owed. */
  void halt(boolean tickOwed) {
    if (gate.open && tickOwed && !fixed) {
      time.undo();
      frames.undo();
      realTime.undo();
      loopScaler.setCarry(loopCarryBefore);
      scaler.setCarry(carryBefore);
    }
    gate.open = false;
  }
}

package io.gameloop.internal.channel;

import io.gameloop.internal.clock.Clock;
import io.gameloop.internal.clock.Scaler;

/**
 * Keeps the time of a channel that nothing uses, so that frames can pass it by. That time is worked
 * out from the time of a model: a channel that runs whenever this one would, at a scale of 1. Any
 * thread may read it.
 */
final class Dormancy {
  private final Channel model;
  private final Clock source;
  private final long sourceAtStart;
  private final long nanosPerCount;
  private final long timeAtStart;
  private final long scale;
  private final long carry;
  private final boolean halted;

  /** Made between frames, when the channel falls dormant. */
  Dormancy(Channel channel, Channel model, long stepNanos) {
    boolean fixed = channel.isFixedWanted();
    this.model = model;
    this.source = fixed ? model.steps : channel.isUnscaled() ? model.realTime : model.time;
    this.sourceAtStart = source.now();
    this.nanosPerCount = fixed ? stepNanos : 1;
    this.timeAtStart = channel.time.now();
    this.halted = !channel.runs(true);
    this.scale = halted ? 0 : channel.exactScale();
    this.carry = channel.scaler.carry();
  }

  Channel model() {
    return model;
  }

  /** Returns whether the channel is paused, so that it does not follow its model. */
  boolean isHalted() {
    return halted;
  }

  long timeNanos() {
    return timeAtStart + Scaler.scale(elapsed(source.now()), scale, carry);
  }

  /** Returns the carry that the channel's scaler would have by now. */
  long carry() {
    Scaler scaler = new Scaler();
    scaler.setCarry(carry);
    scaler.scale(elapsed(source.now()), scale);
    return scaler.carry();
  }

  /** Brings the channel's clock up to the start of the frame that its model is running in. */
  void catchUp(Channel channel) {
    long until = source.now() - (model.isTicking() ? source.lastAdvance() : 0);
    channel.time.set(timeAtStart + channel.scaler.scale(elapsed(until), scale));
  }

  private long elapsed(long until) {
    return (until - sourceAtStart) * nanosPerCount;
  }
}

package io.gameloop.internal.channel;

import io.gameloop.internal.clock.Nanos;

/**
 * Says whether a group of calls is made in the current pass, and with which argument. A pass reads
 * nothing else of a channel.
 */
public final class Gate {
  boolean open;
  float value;
  long nanos;

  public boolean isOpen() {
    return open;
  }

  /** Returns the delta in seconds, or the alpha. */
  public float value() {
    return value;
  }

  /** Returns the delta of a frame in nanoseconds. */
  public long nanos() {
    return nanos;
  }

  void openFor(long deltaNanos) {
    open = true;
    nanos = deltaNanos;
    value = Nanos.toSeconds(deltaNanos);
  }
}

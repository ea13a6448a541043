package io.gameloop.internal.channel;

import io.gameloop.internal.clock.Nanos;

/**
 * Says whether a group of calls is made in the current pass, and with which argument. A pass reads
 * nothing else of a channel.
 */
public final class Gate {
  // Only this package sets these. A pass reads them with no method call, which is slow until the
  // JIT
  // has compiled it.
  public boolean open;

  /** The delta in seconds, or the alpha. */
  public float value;

  long nanos;

  public boolean isOpen() {
    return open;
  }

  /** Returns the delta of a frame in nanoseconds. */
  public long nanos() {
    return nanos;
  }

  void openLike(Gate other) {
    open = true;
    nanos = other.nanos;
    value = other.value;
  }

  void openFor(long deltaNanos) {
    open = true;
    nanos = deltaNanos;
    value = Nanos.toSeconds(deltaNanos);
  }
}

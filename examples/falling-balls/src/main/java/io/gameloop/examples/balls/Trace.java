package io.gameloop.examples.balls;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;

/** Hashes every callback in order, so that two runs can be shown to be the same. */
@Singleton
public final class Trace {
  // The offset basis and prime of FNV-1a.
  private static final long BASIS = 0xcbf29ce484222325L;
  private static final long PRIME = 0x100000001b3L;

  private long hash = BASIS;
  private long callbacks;

  @Inject
  public Trace() {}

  void add(String callback) {
    add(callback, 0);
  }

  void add(String callback, float value) {
    callbacks++;
    hash = (hash ^ callback.hashCode()) * PRIME;
    hash = (hash ^ Float.floatToIntBits(value)) * PRIME;
  }

  public long hash() {
    return hash;
  }

  public long callbacks() {
    return callbacks;
  }
}

package io.gameloop.examples.balls;

import io.gameloop.GameSystem;
import io.gameloop.IGameSaveable;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;

/** Hashes every callback in order, so that two runs can be shown to be the same. */
@Singleton
@GameSystem
public final class Trace implements IGameSaveable<Trace.State> {
  /** What a save holds, so that a restored game goes on to the same hash. */
  public record State(long hash, long callbacks) {}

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

  @Override
  public String getSaveKey() {
    return "trace";
  }

  @Override
  public Class<State> getSaveType() {
    return State.class;
  }

  @Override
  public State save() {
    return new State(hash, callbacks);
  }

  @Override
  public void restore(State state) {
    hash = state.hash();
    callbacks = state.callbacks();
  }
}

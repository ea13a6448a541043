package io.gameloop.internal.tick;

import io.gameloop.GamePhase;

/** Measures each call of a pass. */
public interface Profiler {
  void beginCall();

  void endCall(ElementCalls element, GamePhase phase);
}

package io.gameloop.internal.monitor;

import io.gameloop.GamePhase;
import io.gameloop.Subscription;
import io.gameloop.internal.tick.ElementCalls;
import org.jspecify.annotations.Nullable;

/** Flight Recorder, as seen by code that must also run on a JVM without it. */
interface Recorder {
  /** False where the JVM has no {@code jdk.jfr}. No class that needs it is loaded then. */
  boolean AVAILABLE = ModuleLayer.boot().findModule("jdk.jfr").isPresent();

  /** Makes a recorder once Flight Recorder has been started. Until then that would be costly. */
  static @Nullable Recorder ifStarted(String loopName) {
    return AVAILABLE && jdk.jfr.FlightRecorder.isInitialized() ? JfrRecorder.of(loopName) : null;
  }

  void beginFrame(long index, long deltaNanos);

  void endFrame();

  /** Ends the phase before, and begins another unless that is null. */
  void enterPhase(@Nullable GamePhase phase);

  boolean recordsSystems();

  void beginCall();

  void endCall(ElementCalls member, GamePhase phase);

  Subscription transition(String name);
}

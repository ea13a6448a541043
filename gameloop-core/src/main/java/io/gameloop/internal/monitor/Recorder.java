package io.gameloop.internal.monitor;

import io.gameloop.GamePhase;
import io.gameloop.Subscription;
import io.gameloop.diagnostics.TimedCall;
import org.jspecify.annotations.Nullable;

/**
 * Writes one loop's Flight Recorder events. It is an interface so that its callers also run where
 * {@code jdk.jfr} does not exist, as on Android. Only the loop thread may call it.
 */
interface Recorder {
  /** Whether {@code jdk.jfr} exists. If it does not, {@link JfrRecorder} is never loaded. */
  boolean AVAILABLE = isAvailable();

  /** Returns a new recorder, or null if Flight Recorder is missing or has not been started. */
  static @Nullable Recorder ifStarted(String loopName) {
    return AVAILABLE ? JfrRecorder.Factory.ifStarted(loopName) : null;
  }

  private static boolean isAvailable() {
    try {
      Class.forName("jdk.jfr.FlightRecorder", false, Recorder.class.getClassLoader());
      return true;
    } catch (ClassNotFoundException missing) {
      return false;
    }
  }

  void beginFrame(long index, long deltaNanos);

  void endFrame();

  /** Ends the current phase, and begins the given one unless it is null. */
  void enterPhase(@Nullable GamePhase phase);

  /** Returns whether the calls of this frame must be reported to {@link #beginCall}. */
  boolean recordsSystems();

  /** Begins a pass, in which nothing runs between the end of one call and the start of the next. */
  void beginPass();

  void beginCall();

  void endCall(Class<?> type, String channel, GamePhase phase);

  /** Returns whether timers and other callbacks must be reported to {@link #beginCallback}. */
  boolean recordsCallbacks();

  /** Begins a callback that runs within the given number of other calls. */
  void beginCallback(int depth);

  void endCallback(
      int depth, TimedCall.Kind kind, Origin code, String detail, String owner, String scope);

  /** Begins the event of a transition. Closing the result ends it. */
  Subscription transition(String name);
}

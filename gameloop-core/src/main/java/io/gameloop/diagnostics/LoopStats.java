package io.gameloop.diagnostics;

import io.gameloop.GameState;
import java.time.Duration;
import java.util.Optional;

/**
 * A loop's counters, for metrics and health checks. Reading them never waits for the loop, so they
 * are there when it is stuck, and two of them may be a frame apart. Times are measured with the
 * configuration's time provider.
 */
public interface LoopStats {
  /** {@return the name in the loop's configuration} */
  String name();

  /** {@return the game's state} */
  GameState state();

  /** {@return whether an adapter supplies frames, as opposed to a caller or no one} */
  boolean hasAdapter();

  /** {@return the number of frames that have ended} */
  long frames();

  /** {@return the number of fixed steps started} */
  long fixedSteps();

  /** {@return the time that the work of all those frames took} */
  Duration totalFrameTime();

  /** {@return the times of the latest 256 frames} */
  FrameTimes frameTimes();

  /** {@return the time that a frame may take: the last delta, or the fixed timestep if longer} */
  Duration framePeriod();

  /** {@return the time since the latest frame began, or empty if none has} */
  Optional<Duration> sinceFrameBegan();

  /** {@return whether that frame is still running} */
  boolean inFrame();

  /** {@return the number of frames that {@linkplain FrameOverrun overran}} */
  long overruns();

  /** {@return the number of fixed steps that were dropped, being beyond the cap of a frame} */
  long droppedSteps();

  /**
   * Returns the number of frames that the loop's adapters have dropped because the loop ran late.
   * The game never gets the time of those frames, so it falls behind real time.
   *
   * @return the number of dropped frames; the default, for other implementations, returns 0
   */
  default long droppedFrames() {
    return 0;
  }

  /** {@return the number of failures reported} */
  long errors();

  /** {@return the number of commands that found no handler} */
  long unhandledCommands();

  /** {@return the number of tasks, commands and calls from other threads that wait} */
  int queueDepth();

  /** {@return the number of registered elements} */
  int elements();

  /** {@return the number of timers and coroutines} */
  int scheduled();
}

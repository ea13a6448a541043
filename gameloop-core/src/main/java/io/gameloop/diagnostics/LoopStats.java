package io.gameloop.diagnostics;

import io.gameloop.GameState;
import java.time.Duration;
import java.util.Optional;

/**
 * A loop's counters, for metrics and health checks. Reading them never waits for the loop, so they
 * are available even when it is stuck. For the same reason, two of the values may be from
 * consecutive frames. Times are measured with the configuration's time provider.
 */
public interface LoopStats {
  /** {@return the name in the loop's configuration} */
  String name();

  /** {@return the game's state} */
  GameState state();

  /** {@return whether an adapter supplies the frames; if not, a caller does, or there are none} */
  boolean hasAdapter();

  /** {@return the number of frames that have ended} */
  long frames();

  /** {@return the number of fixed steps that have started} */
  long fixedSteps();

  /** {@return the total time that the work of all ended frames took} */
  Duration totalFrameTime();

  /** {@return the times of the latest 256 frames} */
  FrameTimes frameTimes();

  /**
   * {@return the time that a frame may take, which is the last delta or the fixed timestep,
   * whichever is longer}
   */
  Duration framePeriod();

  /** {@return the time since the latest frame began, or empty if none has} */
  Optional<Duration> sinceFrameBegan();

  /** {@return whether the latest frame is still running} */
  boolean inFrame();

  /** {@return the number of frames that {@linkplain FrameOverrun overran}} */
  long overruns();

  /** {@return the number of fixed steps that were dropped because they exceeded a frame's cap} */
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

  /** {@return the number of failures that have been reported} */
  long errors();

  /** {@return the number of commands that had no handler} */
  long unhandledCommands();

  /** {@return the number of queued tasks, commands and calls from other threads} */
  int queueDepth();

  /** {@return the number of registered elements} */
  int elements();

  /** {@return the number of timers and coroutines} */
  int scheduled();
}

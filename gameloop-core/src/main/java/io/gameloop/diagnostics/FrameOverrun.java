package io.gameloop.diagnostics;

import java.time.Duration;
import java.util.Optional;

/**
 * Describes a frame whose work took longer than the time that was {@linkplain #allowed allowed} for
 * it.
 */
public interface FrameOverrun {
  /** {@return the number of the frame, counted from 1} */
  long frameIndex();

  /** {@return how long the frame's work took} */
  Duration took();

  /** {@return the frame's delta or the fixed timestep, whichever is longer} */
  Duration allowed();

  /**
   * {@return the class of the element that took longest in the frame, or empty if per-system timing
   * was off}
   */
  Optional<String> slowestSystem();
}

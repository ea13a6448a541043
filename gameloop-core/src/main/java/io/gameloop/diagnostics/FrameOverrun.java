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
   * {@return the class of the system that took longest in the frame, or empty if timing was off}
   * That is the {@linkplain TimedCall#owner owner} of the {@link #slowestCall}. It is also empty if
   * no system is to blame, as for a garbage collection.
   */
  Optional<String> slowestSystem();

  /**
   * {@return the call inside the frame that is most to blame, or empty if timing was off}
   *
   * @see FrameTrace#slowestCall
   */
  Optional<TimedCall> slowestCall();

  /** {@return all that the frame did, or empty if timing was off} */
  Optional<FrameTrace> trace();
}

package io.gameloop.diagnostics;

import java.time.Duration;
import java.util.Optional;

/** A frame whose work took longer than the time that it stands for. */
public interface FrameOverrun {
  /** {@return the number of the frame, counted from 1} */
  long frameIndex();

  /** {@return how long its work took} */
  Duration took();

  /** {@return its delta or the fixed timestep, whichever is longer} */
  Duration allowed();

  /** {@return the class of the element that took longest in it, if per-system timing was on} */
  Optional<String> slowestSystem();
}

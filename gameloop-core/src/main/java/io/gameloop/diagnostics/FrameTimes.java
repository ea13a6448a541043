package io.gameloop.diagnostics;

import java.time.Duration;
import java.util.List;

/** How long the work of some frames took. */
public interface FrameTimes {
  /** {@return each frame's time, oldest first} */
  List<Duration> recent();

  /**
   * Returns the shortest time that a share of the frames kept within, by nearest rank.
   *
   * @param percent from 0 to 100, such as 50 for the median and 100 for the longest
   * @return that time, or zero if there was no frame
   * @throws IllegalArgumentException if the percentage is outside that range
   */
  Duration percentile(double percent);
}

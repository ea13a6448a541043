package io.gameloop.diagnostics;

import java.time.Duration;
import java.util.List;

/** The time that the work of each of a series of frames took. */
public interface FrameTimes {
  /** {@return each frame's time, oldest first} */
  List<Duration> recent();

  /**
   * Returns a percentile of the frame times, by the nearest-rank method. This is the shortest time
   * that the given percentage of the frames did not exceed.
   *
   * @param percent a number from 0 to 100, such as 50 for the median and 100 for the longest time
   * @return the percentile, or zero if there were no frames
   * @throws IllegalArgumentException if the percentage is outside that range
   */
  Duration percentile(double percent);
}

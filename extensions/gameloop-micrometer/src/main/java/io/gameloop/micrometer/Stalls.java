package io.gameloop.micrometer;

import io.gameloop.GameState;
import io.gameloop.diagnostics.LoopStats;
import java.time.Duration;

/** Measures stalls, so that the meter and the health indicator agree. */
final class Stalls {
  private Stalls() {}

  /**
   * Returns how long the next frame is overdue. A loop with no adapter is never overdue between
   * frames.
   */
  static Duration overdue(LoopStats stats) {
    boolean expectsFrame =
        stats.state() != GameState.DESTROYED && (stats.inFrame() || stats.hasAdapter());
    return stats
        .sinceFrameBegan()
        .map(since -> since.minus(stats.framePeriod()))
        .filter(overdue -> expectsFrame && !overdue.isNegative())
        .orElse(Duration.ZERO);
  }
}

package io.gameloop.micrometer;

import io.gameloop.GameState;
import io.gameloop.diagnostics.LoopStats;
import java.time.Duration;

/** The one measure of a stall, for the meter and the health indicator. */
final class Stall {
  private Stall() {}

  /** How long the next frame is overdue. A loop that is driven by hand owes none between frames. */
  static Duration of(LoopStats stats) {
    boolean owesFrame =
        stats.state() != GameState.DESTROYED && (stats.inFrame() || stats.hasAdapter());
    return stats
        .sinceFrameBegan()
        .map(since -> since.minus(stats.framePeriod()))
        .filter(overdue -> owesFrame && !overdue.isNegative())
        .orElse(Duration.ZERO);
  }
}

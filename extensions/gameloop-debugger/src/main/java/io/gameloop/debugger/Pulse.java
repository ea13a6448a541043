package io.gameloop.debugger;

import io.gameloop.GameState;
import io.gameloop.diagnostics.LoopStats;
import java.time.Duration;

/** Whether a loop's frames go on, as far as its counters tell. The worst comes first. */
enum Pulse {
  /** One frame has been running for a long time. */
  STUCK,
  /** Its adapter supplies no frames, as when another room holds up the thread that they share. */
  STARVED,
  FINE;

  private static final Duration PATIENCE = Duration.ofSeconds(1);
  private static final int PERIODS_MISSED = 3;

  static Pulse of(LoopStats stats) {
    Duration since = stats.sinceFrameBegan().orElse(Duration.ZERO);
    if (stats.state() == GameState.DESTROYED || since.compareTo(PATIENCE) <= 0) {
      return FINE;
    }
    if (stats.inFrame()) {
      return STUCK;
    }
    boolean overdue = since.compareTo(stats.framePeriod().multipliedBy(PERIODS_MISSED)) > 0;
    return stats.hasAdapter() && overdue ? STARVED : FINE;
  }
}

package io.gameloop.reliability;

import io.gameloop.host.FixedRateAdapter;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.host.LoopPool;
import io.gameloop.swing.SwingAdapter;
import java.time.Duration;

/** The ways in which a loop under a race gets its frames. */
enum Host {
  NO_FRAMES,
  OWN_THREAD,
  POOL,
  /** It drains when told of work, and supplies no second frame: a lost wake-up is a hang. */
  ON_DEMAND,
  SWING;

  IUpdateAdapter adapter(LoopPool pool) {
    return switch (this) {
      case NO_FRAMES -> IUpdateAdapter.MANUAL;
      case OWN_THREAD -> FixedRateAdapter.hz(10_000);
      case POOL -> pool.hz(10_000);
      case ON_DEMAND -> FixedRateAdapter.every(Duration.ofDays(1));
      case SWING -> SwingAdapter.hz(10_000);
    };
  }
}

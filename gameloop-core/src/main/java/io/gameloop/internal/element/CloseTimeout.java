package io.gameloop.internal.element;

import io.gameloop.Subscription;
import io.gameloop.internal.clock.Watchdog;
import io.gameloop.internal.error.Log;
import io.gameloop.internal.error.Text;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.thread.WorkSignal;
import java.util.List;

/** Limits how long the close of a loop or a scope waits for listeners' work. */
public final class CloseTimeout {
  private final Watchdog watchdog;
  private final WorkSignal workSignal;
  private final Log log;

  public CloseTimeout(long nanos, WorkSignal workSignal, Log log) {
    this.watchdog = new Watchdog(nanos);
    this.workSignal = workSignal;
    this.log = log;
  }

  public long nanos() {
    return watchdog.limit();
  }

  /** Runs an action once the timeout has passed, unless the result is closed first. */
  public Subscription start(Runnable overdue) {
    Subscription watch = watchdog.watch(overdue);
    Subscription wake = workSignal.signalWorkAfter(nanos());
    return () -> {
      watch.close();
      wake.close();
    };
  }

  /** Runs the actions of the timeouts that have passed. */
  public void check() {
    watchdog.check(0);
  }

  /** Warns that a close goes on without the work of some listeners, if there are any. */
  public void warn(ScopeNode scope, List<String> listeners) {
    if (!listeners.isEmpty()) {
      log.warn(
          "Closing "
              + scope
              + " without the work of "
              + String.join(", ", listeners)
              + ", which outlasted the close timeout of "
              + Text.duration(nanos()));
    }
  }
}

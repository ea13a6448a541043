package io.gameloop.internal.timer;

import static java.util.Objects.requireNonNull;

import io.gameloop.TimerHandle;
import io.gameloop.internal.clock.Nanos;
import io.gameloop.internal.error.Checks;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.thread.LoopThread;
import java.time.Duration;

/** Makes and cancels timers. Any thread may call it, and on the loop thread it makes no lambda. */
public final class Timers {
  private final LoopThread thread;
  private final Scheduler scheduler;

  public Timers(LoopThread thread, Scheduler scheduler) {
    this.thread = thread;
    this.scheduler = scheduler;
  }

  public TimerHandle once(ScopeNode scope, Duration delay, Runnable action, String channel) {
    return schedule(scope, Nanos.of(Checks.notNegative(delay, "delay")), 0, action, channel);
  }

  public TimerHandle every(ScopeNode scope, Duration interval, Runnable action, String channel) {
    long nanos = Nanos.of(Checks.positive(interval, "interval"));
    return schedule(scope, nanos, nanos, action, channel);
  }

  private Timer schedule(
      ScopeNode scope, long delay, long interval, Runnable action, String channel) {
    Timer timer = new Timer(scheduler, scope, interval, requireNonNull(action, "action"));
    Checks.channel(channel);
    scope.checkOpen();
    if (thread.isInside()) {
      timer.start(channel, delay);
    } else if (thread.beginCall()) {
      try {
        timer.start(channel, delay);
      } finally {
        thread.endCall();
      }
    } else if (!thread.queue(() -> timer.start(channel, delay))) {
      throw ScopeNode.loopIsDestroyed();
    }
    return timer;
  }

  public void cancel(TimerHandle handle) {
    if (!(requireNonNull(handle, "handle") instanceof Timer timer) || !timer.belongsTo(scheduler)) {
      return;
    }
    if (thread.isInside()) {
      timer.cancel();
    } else if (thread.beginCall()) {
      try {
        timer.cancel();
      } finally {
        thread.endCall();
      }
    } else {
      thread.queue(timer::cancel);
      timer.withdraw();
    }
  }
}

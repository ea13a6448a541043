package io.gameloop.internal.timer;

import static java.util.Objects.requireNonNull;

import io.gameloop.TimerHandle;
import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.clock.Alarm;
import io.gameloop.internal.clock.Timeline;
import io.gameloop.internal.collect.IndexedBag;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.scope.Scheduled;
import io.gameloop.internal.scope.ScopeNode;
import org.jspecify.annotations.Nullable;

/** A timer. Any thread may make or {@link #withdraw} one; the loop thread does the rest. */
public final class Timer extends Alarm implements TimerHandle, Scheduled {

  private final Scheduler scheduler;
  private final ScopeNode scope;
  private final long interval;
  private final Runnable action;
  private @Nullable Channel channel;
  private volatile boolean withdrawn;

  /** Not volatile, since such a store would wait for every cache miss before it. */
  private boolean ended;

  private int indexInScope = IndexedBag.NONE;
  private int firingsInARow;

  /** An interval of 0 makes it fire once. */
  public Timer(Scheduler scheduler, ScopeNode scope, long intervalNanos, Runnable action) {
    this.scheduler = scheduler;
    this.scope = scope;
    this.interval = intervalNanos;
    this.action = action;
  }

  public void start(String channelName, long delayNanos) {
    if (!isPending() || scope.isClosed()) {
      ended = true;
      return;
    }
    channel = scheduler.channels().named(channelName);
    setSequence(scheduler.nextSequence());
    indexInScope = scope.addScheduled(this);
    scopeChanged();
    scheduler.armAfter(this, channel, delayNanos);
  }

  @Override
  public void fire() {
    boolean pending = isPending();
    if (!pending || interval == 0) {
      cancel();
    } else {
      rearm();
    }
    try {
      if (pending) {
        action.run();
      }
    } catch (Throwable failure) {
      String name = action.getClass().getName();
      scheduler
          .errors()
          .report(ErrorSource.inChannel(action, name, channel().name(), null), "timer", failure);
    }
  }

  /** Counts from the deadline rather than from now, so that it never drifts. */
  private void rearm() {
    Timeline time = channel().time();
    long late = overshoot(time);
    if (late < interval) {
      firingsInARow = 0;
    } else if (++firingsInARow == MAX_FIRINGS_PER_FRAME) {
      firingsInARow = 0;
      late %= interval;
      scheduler.warnOfDrop("The timer " + action.getClass().getName(), channel());
    }
    arm(time, interval - late);
  }

  /** Sees that it never fires again, ahead of the {@link #cancel} that follows. */
  public void withdraw() {
    withdrawn = true;
  }

  @Override
  public void cancel() {
    ended = true;
    disarm();
    scope.removeScheduled(indexInScope);
    indexInScope = IndexedBag.NONE;
  }

  @Override
  public boolean isPending() {
    return !withdrawn && !ended; // The volatile read first, so that a polling thread sees both.
  }

  public boolean belongsTo(Scheduler other) {
    return scheduler == other;
  }

  public ScopeNode scope() {
    return scope;
  }

  public Channel channel() {
    return requireNonNull(channel);
  }

  public Runnable action() {
    return action;
  }

  public long interval() {
    return interval;
  }

  @Override
  public void scopeChanged() {
    setFrozen(!scope.isActive());
  }
}

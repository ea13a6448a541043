package io.gameloop.internal.timer;

import static java.util.Objects.requireNonNull;

import io.gameloop.TimerHandle;
import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.clock.Alarm;
import io.gameloop.internal.clock.IndexedBag;
import io.gameloop.internal.clock.Timeline;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.scope.Scheduled;
import io.gameloop.internal.scope.ScopeNode;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/** A timer. Any thread may make or {@link #withdraw} one; the loop thread does the rest. */
public final class Timer extends Alarm implements TimerHandle, Scheduled {
  private static final VarHandle ENDED = endedField();

  private final Scheduler scheduler;
  private final ScopeNode scope;
  private final long interval;
  private final Runnable action;
  private @Nullable Channel channel;
  private volatile boolean ended;
  private int indexInScope = IndexedBag.NONE;
  private int firingsInARow;

  /** An interval of 0 makes it fire once. */
  public Timer(Scheduler scheduler, ScopeNode scope, long intervalNanos, Runnable action) {
    this.scheduler = scheduler;
    this.scope = scope;
    this.interval = intervalNanos;
    this.action = action;
  }

  private static VarHandle endedField() {
    try {
      return MethodHandles.lookup().findVarHandle(Timer.class, "ended", boolean.class);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Timer.ended is missing; a shrinker must keep it", e);
    }
  }

  public void start(String channelName, long delayNanos) {
    if (ended || scope.isClosed()) {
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
    boolean withdrawn = ended;
    if (withdrawn || interval == 0) {
      cancel();
    } else {
      rearm();
    }
    try {
      if (!withdrawn) {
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
    ended = true;
  }

  @Override
  public void cancel() {
    ENDED.setRelease(this, true); // A volatile store would wait for every cache miss before it.
    disarm();
    scope.removeScheduled(indexInScope);
    indexInScope = IndexedBag.NONE;
  }

  @Override
  public boolean isPending() {
    return !ended;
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

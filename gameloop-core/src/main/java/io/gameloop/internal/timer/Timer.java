package io.gameloop.internal.timer;

import static java.util.Objects.requireNonNull;

import io.gameloop.TimerHandle;
import io.gameloop.diagnostics.TimedCall;
import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.channel.Timelines;
import io.gameloop.internal.clock.Alarm;
import io.gameloop.internal.clock.Nanos;
import io.gameloop.internal.clock.Timeline;
import io.gameloop.internal.collect.IndexedBag;
import io.gameloop.internal.error.Checks;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.monitor.CallTiming;
import io.gameloop.internal.monitor.Origin;
import io.gameloop.internal.monitor.Profiler;
import io.gameloop.internal.scope.Scheduled;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.tools.LoopState;
import java.time.Duration;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/**
 * A timer. Any thread may make one and call the methods of its handle; the others belong to the
 * loop thread. On that thread none makes a lambda, since games call them by the thousand.
 */
public final class Timer extends Alarm implements TimerHandle, Scheduled {
  /** What a recording notes of a call from outside. */
  private static final String LABEL = "an outside change of a timer";

  private final Scheduler scheduler;
  private final String channelName;
  private final long interval;

  // Only a restore changes these two.
  private ScopeNode scope;
  private Runnable action;

  /** Null until the loop thread has started it. */
  private @Nullable Timelines timelines;

  /** The cancellations by other threads that are still queued. It does not fire meanwhile. */
  private volatile int queuedCancels;

  /** Not volatile, since such a store would wait for every cache miss before it. */
  private boolean ended;

  private short firingsInARow;
  private @Nullable CallTiming cost;
  private int indexInScope = IndexedBag.NONE;

  private Timer(
      Scheduler scheduler, ScopeNode scope, String channel, long interval, Runnable action) {
    this.scheduler = scheduler;
    this.scope = scope;
    this.interval = interval;
    this.action = requireNonNull(action, "action");
    this.channelName = Checks.channel(channel);
  }

  public static Timer once(
      Scheduler scheduler, ScopeNode scope, Duration delay, Runnable action, String channel) {
    long nanos = Nanos.of(Checks.notNegative(delay, "delay"));
    return new Timer(scheduler, scope, channel, 0, action).submit(nanos);
  }

  public static Timer every(
      Scheduler scheduler, ScopeNode scope, Duration interval, Runnable action, String channel) {
    long nanos = Nanos.of(Checks.positive(interval, "interval"));
    return new Timer(scheduler, scope, channel, nanos, action).submit(nanos);
  }

  /** Makes the handle of a saved timer, for the game to hold until {@link #restore} binds it. */
  public static Timer unbound(Scheduler scheduler, ScopeNode root, LoopState.Timer saved) {
    Timer timer = new Timer(scheduler, root, saved.channel(), saved.intervalNanos(), () -> {});
    timer.setFirstDelay(saved.remainingNanos());
    timer.ended = !saved.pending();
    return timer;
  }

  /** Puts it back as it was saved, whatever has happened to it since. */
  public void restore(ScopeNode in, Runnable command, LoopState.Timer saved, long sequence) {
    end();
    scope = in;
    action = command;
    timelines = null;
    if (saved.pending()) {
      start(saved.remainingNanos(), sequence);
    }
  }

  private Timer submit(long delay) {
    scope.checkOpen();
    Origin.note(codeClass());
    setFirstDelay(delay);
    if (!startInPlace(delay) && !scheduler.thread().queue(LABEL, () -> startUnlessChanged(delay))) {
      throw ScopeNode.loopIsDestroyed();
    }
    return this;
  }

  private void startUnlessChanged(long delay) {
    if (timelines == null && !ended) {
      start(delay);
    }
  }

  @Override
  public boolean reschedule(Duration delay) {
    long nanos = Nanos.of(Checks.notNegative(delay, "delay"));
    return !scope.isClosed()
        && (startInPlace(nanos) || scheduler.thread().queue(LABEL, () -> start(nanos)));
  }

  /** Starts it if this is the loop thread, and returns whether it is. */
  private boolean startInPlace(long delay) {
    LoopThread thread = scheduler.thread();
    if (thread.isInside()) {
      start(delay);
    } else if (thread.beginCall(LABEL)) {
      try {
        start(delay);
      } finally {
        thread.endCall();
      }
    } else {
      return false;
    }
    return true;
  }

  /** Arms it as if it were newly made, whatever state it is in. */
  private void start(long delay) {
    long sequence = scheduler.nextSequence();
    if (timelines != null && !scope.isClosed() && postpone(timelines.time, delay, sequence)) {
      firingsInARow = 0;
    } else {
      start(delay, sequence);
    }
  }

  private void start(long delay, long sequence) {
    if (scope.isClosed()) {
      end();
      return;
    }
    if (timelines == null || (indexInScope == IndexedBag.NONE && timelines.channel.isForgotten())) {
      timelines = scope.timelines(scheduler.channels().named(channelName));
    }
    disarm();
    if (indexInScope == IndexedBag.NONE) {
      scheduler.channels().wake(timelines.channel).addUsers(1);
      indexInScope = scope.addScheduled(this);
      scopeChanged();
    }
    firingsInARow = 0;
    setSequence(sequence);
    scheduler.armAfter(this, timelines, delay);
    ended = false;
  }

  @Override
  public void fire() {
    boolean pending = isPending();
    if (!pending || interval == 0) {
      end();
    } else {
      rearm();
    }
    if (pending) {
      run();
    }
  }

  private void run() {
    Profiler profiler = scheduler.profiler();
    int depth = profiler.begin();
    try {
      action.run();
    } catch (Throwable failure) {
      scheduler
          .errors()
          .report(ErrorSource.inChannel(action, actionName(), channelName, null), "timer", failure);
    }
    if (depth != Profiler.OFF) {
      profiler.end(depth, TimedCall.Kind.TIMER, codeClass(), channelName, scope);
      cost = ended ? cost : profiler.charge(cost);
    }
  }

  /** Counts from the deadline rather than from now, so that it never drifts. */
  private void rearm() {
    Timeline time = requireNonNull(timelines).time;
    long late = overshoot(time);
    if (late < interval) {
      firingsInARow = 0;
    } else if (++firingsInARow == MAX_FIRINGS_PER_FRAME) {
      firingsInARow = 0;
      late %= interval;
      scheduler.warnOfDrop("The timer " + actionName(), channel());
    }
    arm(time, interval - late);
  }

  @Override
  public void cancel() {
    LoopThread thread = scheduler.thread();
    if (thread.isInside()) {
      end();
    } else if (thread.beginCall(LABEL)) {
      try {
        end();
      } finally {
        thread.endCall();
      }
    } else {
      queueCancel();
    }
  }

  private void queueCancel() {
    countQueuedCancels(1);
    try {
      scheduler
          .thread()
          .queue(
              LABEL,
              () -> {
                end();
                countQueuedCancels(-1);
              });
    } catch (RejectedExecutionException full) {
      countQueuedCancels(-1);
      throw full;
    }
  }

  private synchronized void countQueuedCancels(int change) {
    queuedCancels = queuedCancels + change;
  }

  @Override
  public void end() {
    ended = true;
    disarm();
    if (indexInScope != IndexedBag.NONE) {
      scope.removeScheduled(indexInScope);
      indexInScope = IndexedBag.NONE;
      channel().addUsers(-1);
    }
  }

  @Override
  public boolean isPending() {
    return queuedCancels == 0 && !ended; // The volatile read first, so that a poller sees both.
  }

  @Override
  public Duration remaining() {
    return isPending() ? Duration.ofNanos(timeLeft()) : Duration.ZERO;
  }

  /** Returns the channel time until it fires, or -1 if it never does. */
  public long remainingNanos() {
    return remaining(requireNonNull(timelines).time);
  }

  public boolean belongsTo(Scheduler other) {
    return scheduler == other;
  }

  public ScopeNode scope() {
    return scope;
  }

  @Override
  public Channel channel() {
    return requireNonNull(timelines).channel;
  }

  /** Returns its command, or null if it has a {@code Runnable}. */
  public @Nullable Object command() {
    return action instanceof CommandAction delivery ? delivery.command() : null;
  }

  /** Returns the class name of its action or its command. */
  public String actionName() {
    return codeClass().getName();
  }

  /** Returns the class of its action or its command. */
  public Class<?> codeClass() {
    Object command = command();
    return (command != null ? command : action).getClass();
  }

  public @Nullable CallTiming cost() {
    return cost;
  }

  public String channelName() {
    return channelName;
  }

  /** Returns the channel time until it fires, which is negative if it is overdue. */
  public long signedRemainingNanos() {
    return signedTimeLeft();
  }

  /** Returns its interval in nanoseconds, or 0 if it fires once. */
  public long interval() {
    return interval;
  }

  @Override
  public void scopeChanged() {
    setFrozen(scope.isHalted(channel()));
  }
}

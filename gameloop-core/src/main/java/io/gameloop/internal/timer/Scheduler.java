package io.gameloop.internal.timer;

import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.channel.Channels;
import io.gameloop.internal.channel.Timelines;
import io.gameloop.internal.clock.Alarm;
import io.gameloop.internal.clock.Timeline;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.LogThrottle;
import io.gameloop.internal.error.Text;
import io.gameloop.internal.monitor.Profiler;
import io.gameloop.internal.scope.ManualSchedule;
import io.gameloop.internal.thread.LoopThread;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Fires the alarms of timers and coroutines, in rounds: one in each frame, one after each step for
 * the fixed channels, and one in each {@code runDue} of a manual scope.
 */
public final class Scheduler {
  /** What {@link #currentRound} returns outside a round. */
  public static final long NO_ROUND = -1;

  private final Channels channels;
  private final LoopThread thread;
  private final ErrorReporter errors;
  private final Profiler profiler;
  private final LogThrottle dropWarnings = new LogThrottle();

  // Alarms that were due at once when a round armed them, and must wait for a new frame or step.
  private final List<Alarm> awaitFrame = new ArrayList<>(0);
  private final List<Alarm> awaitStep = new ArrayList<>(0);
  private boolean anyParked;

  private long nextSequence;
  private long earliestSequence;
  private long rounds;
  private long frameRound = NO_ROUND;
  private long stepRound = NO_ROUND;

  public Scheduler(Channels channels, LoopThread thread, ErrorReporter errors, Profiler profiler) {
    this.profiler = profiler;
    this.channels = channels;
    this.thread = thread;
    this.errors = errors;
  }

  public Channels channels() {
    return channels;
  }

  LoopThread thread() {
    return thread;
  }

  public ErrorReporter errors() {
    return errors;
  }

  public Profiler profiler() {
    return profiler;
  }

  public long nextSequence() {
    return nextSequence++;
  }

  /** Returns the first of a number of sequences in a row, all earlier than any given out so far. */
  public long earlierSequences(int count) {
    earliestSequence -= count;
    return earliestSequence;
  }

  /** Returns the number of the round that is firing a channel's kind of alarms now. */
  public long currentRound(Channel channel) {
    return channel.isFixed() ? stepRound : frameRound;
  }

  /** Arms an alarm to fire after some channel time. A round's own action waits for the next one. */
  public void armAfter(Alarm alarm, Timelines timelines, long delayNanos) {
    if (delayNanos <= 0 && (frameRound != NO_ROUND || stepRound != NO_ROUND)) {
      alarm.setParked(true);
      (timelines.channel.isFixed() ? awaitStep : awaitFrame).add(alarm);
      anyParked = true;
    }
    alarm.arm(timelines.time, delayNanos);
  }

  /** Called before the clocks advance for a frame. */
  public void beginFrame() {
    if (anyParked) {
      unpark(awaitFrame);
      unpark(awaitStep);
      anyParked = false;
    }
  }

  /** Called before the clocks advance for a step. */
  public void beginStep() {
    if (anyParked) {
      unpark(awaitStep);
    }
  }

  private static void unpark(List<Alarm> alarms) {
    for (int i = 0; i < alarms.size(); i++) {
      alarms.get(i).setParked(false);
    }
    alarms.clear();
  }

  /**
   * Runs one frame's round.
   *
   * @param passEnded is run after each alarm, since each is a pass of its own
   */
  public void fireDue(Runnable passEnded) {
    frameRound = ++rounds;
    try {
      for (int i = 0, count = channels.sort(); i < count; i++) {
        Timelines timelines = channels.get(i).timelinesIfAny();
        if (timelines != null && !timelines.channel.isFixed()) {
          fireAll(timelines, false, passEnded);
        }
      }
      if (channels.isFrameTimeInUse()) {
        fireAll(channels.frameTime().timelines(), true, passEnded);
      }
    } finally {
      frameRound = NO_ROUND;
    }
  }

  /** Fires what follows the pass of a fixed step, in each channel that has not yet done so. */
  public void fireStep(Runnable passEnded) {
    for (int i = 0, count = channels.sort(); i < count; i++) {
      Channel channel = channels.get(i);
      if (channel.isStepUnfinished() && channel.isTicking()) {
        Timelines timelines = channel.timelinesIfAny();
        if (timelines != null) {
          fireStep(timelines, passEnded);
        }
        if (channel.isTicking()) {
          channel.finishStep();
        }
      }
    }
  }

  private void fireStep(Timelines timelines, Runnable passEnded) {
    if (!timelines.channel.isFixed()) {
      fire(timelines.channel, timelines.steps, passEnded);
      return;
    }
    stepRound = ++rounds;
    try {
      fireAll(timelines, true, passEnded);
    } finally {
      stepRound = NO_ROUND;
    }
  }

  /** Implements {@code ManualScope.runDue}. */
  public void runDue(ManualSchedule schedule) {
    if (thread.isInside()) {
      fireManual(schedule);
    } else if (thread.beginCall("an outside runDue")) {
      try {
        fireManual(schedule);
      } finally {
        thread.endCall();
      }
    } else {
      throw new IllegalStateException(
          "runDue() belongs on the loop thread, but was called on thread "
              + Text.quote(Thread.currentThread().getName())
              + ". Call it from a tick, or through execute.");
    }
  }

  /** Returns true if {@link #runDue} would do nothing for the schedule that has these waits. */
  public boolean isIdle(ManualSchedule.@Nullable InChannel waits) {
    return waits != null && thread.isInside() && waits.isAloneAndIdle();
  }

  private void fireManual(ManualSchedule schedule) {
    if (schedule.isRunning()) {
      throw new IllegalStateException(
          "runDue() was called inside runDue() of the same scope. Whatever is due runs anyway.");
    }
    for (ManualSchedule.InChannel in = schedule.first(); in != null; in = in.next()) {
      if (in.mayBeDue() && in.channel.runs(channels.isPlaying())) {
        fireManual(schedule, in);
      }
    }
  }

  private void fireManual(ManualSchedule schedule, ManualSchedule.InChannel timelines) {
    long outerFrameRound = frameRound;
    long outerStepRound = stepRound;
    frameRound = ++rounds;
    stepRound = frameRound;
    schedule.setRunning(true);
    try {
      fireAll(timelines, true, null);
      timelines.updateDeadlines();
    } finally {
      schedule.setRunning(false);
      frameRound = outerFrameRound;
      stepRound = outerStepRound;
    }
  }

  /** The polls come again at the end, for the coroutines that wait for one which has just ended. */
  private static void fireAll(
      Timelines timelines, boolean withSteps, @Nullable Runnable passEnded) {
    Channel channel = timelines.channel;
    fire(channel, timelines.polls, passEnded);
    if (withSteps) {
      fire(channel, timelines.steps, passEnded);
    }
    fire(channel, timelines.time, passEnded);
    fire(channel, timelines.frames, passEnded);
    fire(channel, timelines.polls, passEnded);
  }

  /**
   * @param passEnded null if all run in the caller's pass, within which nothing can halt a channel
   */
  private static void fire(Channel channel, Timeline timeline, @Nullable Runnable passEnded) {
    if (timeline.mayHaveDue()) {
      fireEach(channel, timeline, passEnded);
    }
  }

  private static void fireEach(Channel channel, Timeline timeline, @Nullable Runnable passEnded) {
    Alarm alarm;
    while ((passEnded == null || channel.isTicking()) && (alarm = timeline.pollDue()) != null) {
      alarm.fire();
      if (passEnded != null) {
        passEnded.run();
      }
    }
  }

  /** Warns that a repeating wait has fallen too far behind to catch up. */
  public void warnOfDrop(String what, Channel channel) {
    if (dropWarnings.admits()) {
      errors
          .log()
          .warn(
              what
                  + " in channel "
                  + Text.quote(channel.name())
                  + " was due over "
                  + Alarm.MAX_FIRINGS_PER_FRAME
                  + " times in one frame; the rest are dropped. Use a longer interval."
                  + dropWarnings.repeats());
    }
  }
}

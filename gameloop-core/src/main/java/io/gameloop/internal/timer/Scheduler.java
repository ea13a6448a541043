package io.gameloop.internal.timer;

import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.channel.Channels;
import io.gameloop.internal.clock.Alarm;
import io.gameloop.internal.clock.Timeline;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.LogThrottle;
import io.gameloop.internal.error.Text;
import java.util.ArrayList;
import java.util.List;

/** Fires the alarms of timers and coroutines, which share each channel's timelines. */
public final class Scheduler {
  private final Channels channels;
  private final ErrorReporter errors;
  private final List<Alarm> parked = new ArrayList<>();
  private final LogThrottle dropWarnings = new LogThrottle();
  private long nextSequence;
  private long round;
  private boolean firing;

  public Scheduler(Channels channels, ErrorReporter errors) {
    this.channels = channels;
    this.errors = errors;
  }

  public Channels channels() {
    return channels;
  }

  public ErrorReporter errors() {
    return errors;
  }

  public long nextSequence() {
    return nextSequence++;
  }

  /** The number of the round that is firing now, or -1 between rounds. */
  public long currentRound() {
    return firing ? round : -1;
  }

  /** Arms an alarm to fire after some channel time, but not in a round that has begun. */
  public void armAfter(Alarm alarm, Channel channel, long delayNanos) {
    if (firing && delayNanos <= 0) {
      alarm.setParked(true);
      parked.add(alarm);
    }
    alarm.arm(channel.time(), delayNanos);
  }

  /**
   * Runs one frame's round.
   *
   * @param passEnded run after each alarm, since each is a pass of its own
   */
  public void fireDue(Runnable passEnded) {
    round++;
    firing = true;
    try {
      for (int i = 0, count = channels.sort(); i < count; i++) {
        Channel channel = channels.get(i);
        fire(channel, channel.time(), passEnded);
        fire(channel, channel.frames(), passEnded);
      }
      if (channels.isFrameTimeInUse()) {
        Channel frameTime = channels.frameTime();
        fire(frameTime, frameTime.steps(), passEnded);
        fire(frameTime, frameTime.time(), passEnded);
        fire(frameTime, frameTime.frames(), passEnded);
      }
    } finally {
      firing = false;
      if (!parked.isEmpty()) {
        parked.forEach(alarm -> alarm.setParked(false));
        parked.clear();
      }
    }
  }

  /** Resumes what waited for the fixed step whose pass has just ended. */
  public void fireStep(Runnable passEnded) {
    for (int i = 0, count = channels.sort(); i < count; i++) {
      Channel channel = channels.get(i);
      fire(channel, channel.steps(), passEnded);
    }
  }

  private static void fire(Channel channel, Timeline timeline, Runnable passEnded) {
    Alarm alarm;
    while (channel.isTicking() && (alarm = timeline.pollDue()) != null) {
      alarm.fire();
      passEnded.run();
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

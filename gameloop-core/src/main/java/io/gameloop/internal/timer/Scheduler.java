package io.gameloop.internal.timer;

import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.channel.Channels;
import io.gameloop.internal.clock.Alarm;
import io.gameloop.internal.clock.Timeline;
import io.gameloop.internal.fault.Faults;
import io.gameloop.internal.fault.Text;
import io.gameloop.internal.fault.Throttle;
import java.util.ArrayList;
import java.util.List;

/** Rings the alarms of timers and coroutines, which share each channel's timelines. */
public final class Scheduler {
  private final Channels channels;
  private final Faults faults;
  private final List<Alarm> parked = new ArrayList<>();
  private final Throttle dropWarnings = new Throttle();
  private long nextSequence;
  private long round;
  private boolean ringing;

  public Scheduler(Channels channels, Faults faults) {
    this.channels = channels;
    this.faults = faults;
  }

  public Channels channels() {
    return channels;
  }

  public Faults faults() {
    return faults;
  }

  public long nextSequence() {
    return nextSequence++;
  }

  /** The number of the round that is ringing now, or -1 between rounds. */
  public long ringingRound() {
    return ringing ? round : -1;
  }

  /** Arms an alarm to ring after some channel time, but not in a round that has begun. */
  public void armAfter(Alarm alarm, Channel channel, long delayNanos) {
    if (ringing && delayNanos <= 0) {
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
  public void ringDue(Runnable passEnded) {
    round++;
    ringing = true;
    try {
      for (int i = 0, count = channels.sort(); i < count; i++) {
        Channel channel = channels.get(i);
        ring(channel, channel.time(), passEnded);
        ring(channel, channel.frames(), passEnded);
      }
      if (channels.isFrameTimeInUse()) {
        Channel frameTime = channels.frameTime();
        ring(frameTime, frameTime.steps(), passEnded);
        ring(frameTime, frameTime.time(), passEnded);
        ring(frameTime, frameTime.frames(), passEnded);
      }
    } finally {
      ringing = false;
      if (!parked.isEmpty()) {
        parked.forEach(alarm -> alarm.setParked(false));
        parked.clear();
      }
    }
  }

  /** Resumes what waited for the fixed step whose pass has just ended. */
  public void ringStep(Runnable passEnded) {
    for (int i = 0, count = channels.sort(); i < count; i++) {
      Channel channel = channels.get(i);
      ring(channel, channel.steps(), passEnded);
    }
  }

  private static void ring(Channel channel, Timeline timeline, Runnable passEnded) {
    Alarm alarm;
    while (channel.isTicking() && (alarm = timeline.pollDue()) != null) {
      alarm.ring();
      passEnded.run();
    }
  }

  /** Warns that a repeating wait has fallen too far behind to catch up. */
  public void warnOfDrop(String what, Channel channel) {
    if (dropWarnings.admits()) {
      faults
          .log()
          .warn(
              what
                  + " in channel "
                  + Text.quote(channel.name())
                  + " was due over "
                  + Alarm.MOST_RINGS_A_FRAME
                  + " times in one frame; the rest are dropped. Use a longer interval."
                  + dropWarnings.repeats());
    }
  }
}

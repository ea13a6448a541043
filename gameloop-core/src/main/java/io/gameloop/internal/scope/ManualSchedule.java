package io.gameloop.internal.scope;

import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.channel.Timelines;
import org.jspecify.annotations.Nullable;

/** The waits of one manual scope and its children, which only its {@code runDue} fires. */
public final class ManualSchedule {
  /** The waits in one channel, with a bound on when the next is due. */
  public static final class InChannel extends Timelines {
    private @Nullable InChannel next;
    private long timeDue;
    private long frameDue;
    private long stepDue;

    /** Whether this is the schedule's only channel, and the schedule is not running. */
    private boolean alone;

    private InChannel(Channel channel) {
      super(channel, true);
      changed = true;
    }

    /** Returns the waits of the channel that follows by name, or null. */
    public @Nullable InChannel next() {
      return next;
    }

    /** Returns false if nothing is due. It reads only this object and the channel's clocks. */
    public boolean mayBeDue() {
      return changed || channel.hasReached(timeDue, frameDue, stepDue);
    }

    /** Returns true if the whole schedule has nothing to do, as far as this object can tell. */
    public boolean isAloneAndIdle() {
      return alone && !mayBeDue();
    }

    public void updateDeadlines() {
      changed = false;
      timeDue = time.nextDeadline();
      stepDue = steps.nextDeadline();
      long poll = polls.nextDeadline();
      frameDue = frames.nextDeadline();
      frameDue = poll - frameDue < 0 ? poll : frameDue;
    }
  }

  private @Nullable InChannel first;
  private boolean running;

  /** Returns the waits of the first channel by name, or null. */
  public @Nullable InChannel first() {
    return first;
  }

  Timelines timelines(Channel channel) {
    InChannel before = null;
    InChannel after = first;
    while (after != null && after.channel.name().compareTo(channel.name()) < 0) {
      before = after;
      after = after.next;
    }
    if (after != null && after.channel == channel) {
      return after;
    }
    if (first != null) {
      first.alone = false;
    }
    InChannel added = new InChannel(channel);
    added.next = after;
    if (before == null) {
      first = added;
    } else {
      before.next = added;
    }
    return added;
  }

  public boolean isRunning() {
    return running;
  }

  public void setRunning(boolean running) {
    this.running = running;
    if (first != null) {
      first.alone = !running && first.next == null;
    }
  }
}

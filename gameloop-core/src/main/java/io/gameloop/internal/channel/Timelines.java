package io.gameloop.internal.channel;

import io.gameloop.internal.clock.Timeline;

/** The timers and coroutines that wait for the clocks of one channel. */
public class Timelines {
  public final Channel channel;
  public final Timeline time;
  public final Timeline frames;
  public final Timeline steps;

  /**
   * The waits that depend on something other than time: a condition, or work that has ended. These
   * count frames, and fire before the others. What they find was so before the frame's time passed.
   */
  public final Timeline polls;

  /** Set when an alarm has been added, for a subclass that keeps the next deadline. */
  protected boolean changed;

  protected Timelines(Channel channel, boolean tracksChanges) {
    Runnable onAdd = tracksChanges ? () -> changed = true : null;
    this.channel = channel;
    this.time = new Timeline(channel.time, onAdd);
    this.frames = new Timeline(channel.frames, onAdd);
    this.steps = new Timeline(channel.steps, onAdd);
    this.polls = new Timeline(channel.frames, onAdd);
  }
}

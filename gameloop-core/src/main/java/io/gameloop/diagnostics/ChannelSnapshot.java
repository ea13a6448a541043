package io.gameloop.diagnostics;

import io.gameloop.GameState;
import java.time.Duration;

/** The state of a channel when a snapshot was taken. */
public interface ChannelSnapshot {
  /** {@return the channel's name} */
  String name();

  /** {@return PAUSE if the channel is paused in a playing game, and otherwise the game's state} */
  GameState state();

  /** {@return whether the channel itself is paused, whatever the game's state} */
  boolean paused();

  /** {@return whether the channel is running, so that its elements tick and its time passes} */
  boolean running();

  /** {@return the channel's own time scale} */
  float timeScale();

  /** {@return whether the channel runs while the game is not playing} */
  boolean tickWhenPaused();

  /** {@return whether the channel ignores the loop's time scale} */
  boolean unscaled();

  /** {@return whether the channel's clock moves only in fixed steps} */
  boolean fixed();

  /** {@return the clock that the channel's timers count} */
  Duration time();
}

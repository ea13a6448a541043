package io.gameloop.diagnostics;

import io.gameloop.GameState;

/** A channel at one instant. */
public interface ChannelSnapshot {
  /** {@return its name} */
  String name();

  /** {@return PAUSE if it is paused in a playing game, and else the game's state} */
  GameState state();

  /** {@return whether it is paused itself, whatever the game's state} */
  boolean paused();

  /** {@return whether it runs, so that its elements tick and its time passes} */
  boolean running();

  /** {@return its own time scale} */
  float timeScale();

  /** {@return whether it runs while the game is not playing} */
  boolean tickWhenPaused();

  /** {@return whether it ignores the loop's time scale} */
  boolean unscaled();
}

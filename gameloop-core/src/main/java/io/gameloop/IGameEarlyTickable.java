package io.gameloop;

/**
 * An element that runs first in each frame, before the fixed steps. This is the place to read
 * input.
 */
@FunctionalInterface
public interface IGameEarlyTickable extends IGameElement {
  /**
   * Called on the loop thread in {@link GamePhase#EARLY}, once a frame while the element's channel
   * runs.
   *
   * @param deltaTime this frame's length in seconds of the channel's scaled time
   */
  void earlyTick(float deltaTime);
}

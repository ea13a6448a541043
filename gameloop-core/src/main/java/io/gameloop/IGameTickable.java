package io.gameloop;

/**
 * An element that runs once a frame: most game logic.
 *
 * @see IGameTickRate
 */
@FunctionalInterface
public interface IGameTickable extends IGameElement {
  /**
   * Called on the loop thread in {@link GamePhase#TICK}, once a frame while its channel runs.
   *
   * @param deltaTime this frame's length in seconds of the channel's scaled time, plus that of any
   *     frames which a tick rate or the tick budget made it skip
   */
  void tick(float deltaTime);
}

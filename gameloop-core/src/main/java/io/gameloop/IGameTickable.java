package io.gameloop;

/**
 * An element that runs once a frame. Most game logic belongs here.
 *
 * @see IGameTickRate
 */
@FunctionalInterface
public interface IGameTickable extends IGameElement {
  /**
   * Called on the loop thread in {@link GamePhase#TICK}, once a frame while the element's channel
   * runs.
   *
   * @param deltaTime this frame's length in seconds of the channel's scaled time, plus the length
   *     of any frames that the element skipped because of its tick rate or the tick budget
   */
  void tick(float deltaTime);
}

package io.gameloop;

/** An element that runs after all of a frame's logic, such as a camera that follows a player. */
@FunctionalInterface
public interface IGameLateTickable extends IGameElement {
  /**
   * Called on the loop thread in {@link GamePhase#LATE}, once a frame while the element's channel
   * runs.
   *
   * @param deltaTime this frame's length in seconds of the channel's scaled time
   */
  void lateTick(float deltaTime);
}

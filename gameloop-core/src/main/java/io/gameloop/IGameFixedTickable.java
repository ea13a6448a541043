package io.gameloop;

/** An element that advances in steps of one size whatever the frame rate, such as physics. */
@FunctionalInterface
public interface IGameFixedTickable extends IGameElement {
  /**
   * Called on the loop thread in {@link GamePhase#FIXED} while its channel runs, once for each
   * whole timestep accumulated: so perhaps never in one frame, and several times in the next.
   *
   * @param fixedDeltaTime the timestep in seconds, multiplied by the channel's time scale; the
   *     loop's time scale changes the number of steps, not their size
   */
  void fixedTick(float fixedDeltaTime);
}

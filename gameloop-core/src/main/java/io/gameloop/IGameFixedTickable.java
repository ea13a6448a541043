package io.gameloop;

/**
 * An element, such as a physics simulation, that advances in steps of equal length whatever the
 * frame rate.
 */
@FunctionalInterface
public interface IGameFixedTickable extends IGameElement {
  /**
   * Called on the loop thread in {@link GamePhase#FIXED} while the element's channel runs, once for
   * each whole timestep that has accumulated. It may therefore not be called at all in one frame,
   * and several times in the next.
   *
   * @param fixedDeltaTime the timestep in seconds, multiplied by the channel's time scale; the
   *     loop's time scale changes the number of steps, not their size
   */
  void fixedTick(float fixedDeltaTime);
}

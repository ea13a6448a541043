package io.gameloop;

/** An element that runs once a frame and needs no delta. */
@FunctionalInterface
public interface IUpdateable extends IGameElement {
  /**
   * Called on the loop thread in {@link GamePhase#TICK} while the element's channel runs. These
   * elements and the {@link IGameTickable} elements are called together, in a single order.
   */
  void onUpdate();
}

package io.gameloop;

/** An element that runs once a frame and needs no delta. */
@FunctionalInterface
public interface IUpdateable extends IGameElement {
  /**
   * Called on the loop thread in {@link GamePhase#TICK} while its channel runs, in one order with
   * the {@link IGameTickable} elements.
   */
  void onUpdate();
}

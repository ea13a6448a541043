package io.gameloop;

/** An element that hears play end: the place to save. */
@FunctionalInterface
public interface IGameStoppedListener extends IGameElement {
  /**
   * Called on the loop thread, in reverse element order, once for each start: when the game stops,
   * restarts or closes, when a start fails, or when this element is removed. A failure is reported,
   * and the stop goes on.
   *
   * @param transition takes slow work, which a closing loop waits for up to its close timeout
   */
  void onStopGame(Transition transition);
}

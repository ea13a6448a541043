package io.gameloop;

/** An element that is notified when play ends. This is the place to save. */
@FunctionalInterface
public interface IGameStoppedListener extends IGameElement {
  /**
   * Called on the loop thread, in reverse element order, when the game stops, restarts or closes,
   * when a start fails, or when this element is removed. It is called once for each start. If it
   * fails, the failure is reported and the transition continues.
   *
   * @param transition lets this listener wait for slow work; a closing loop waits for that work for
   *     up to its close timeout
   */
  void onStopGame(Transition transition);
}

package io.gameloop;

/** An element that is notified when the game or its channel is paused. */
@FunctionalInterface
public interface IGamePausedListener extends IGameElement {
  /**
   * Called on the loop thread, in element order, when the game or this element's channel is paused
   * and neither of them was paused before. If it fails, the failure is reported and the transition
   * continues.
   *
   * @param transition lets this listener wait for slow work; its scope closes after this element
   *     has stopped
   */
  void onPauseGame(Transition transition);
}

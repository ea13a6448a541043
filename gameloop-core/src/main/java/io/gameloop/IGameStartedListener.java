package io.gameloop;

/** An element that is notified when play starts. */
@FunctionalInterface
public interface IGameStartedListener extends IGameElement {
  /**
   * Called on the loop thread, in element order and after all init listeners, at each start or
   * restart and when this element is added to a playing or paused game. If it fails, the transition
   * fails; if the element was being added to a running game, the element is removed instead.
   *
   * @param transition lets this listener wait for slow work; its scope closes after this element
   *     has stopped
   */
  void onStartGame(Transition transition);
}

package io.gameloop;

/** An element that hears play pause. */
@FunctionalInterface
public interface IGamePausedListener extends IGameElement {
  /**
   * Called on the loop thread, in element order, when the game or this element's channel becomes
   * paused and neither was. A failure is reported, and the pause goes on.
   *
   * @param transition takes slow work; its scope closes after this element's stop
   */
  void onPauseGame(Transition transition);
}

package io.gameloop;

/** An element that hears play begin. */
@FunctionalInterface
public interface IGameStartedListener extends IGameElement {
  /**
   * Called on the loop thread, in element order and after every init: at each start or restart, and
   * on joining a playing or paused game. A failure here fails the transition, or removes an element
   * that was joining.
   *
   * @param transition takes slow work; its scope closes after this element's stop
   */
  void onStartGame(Transition transition);
}

package io.gameloop;

/** An element that hears play resume. */
@FunctionalInterface
public interface IGameResumedListener extends IGameElement {
  /**
   * Called on the loop thread, in element order, once neither the game nor this element's channel
   * is paused any longer. A failure is reported, and the resume goes on.
   *
   * @param transition takes slow work; its scope closes after this element's stop
   */
  void onResumeGame(Transition transition);
}

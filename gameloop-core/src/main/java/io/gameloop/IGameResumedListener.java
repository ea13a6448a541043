package io.gameloop;

/** An element that is notified when play resumes after a pause. */
@FunctionalInterface
public interface IGameResumedListener extends IGameElement {
  /**
   * Called on the loop thread, in element order, when neither the game nor this element's channel
   * is paused any longer. If it fails, the failure is reported and the transition continues.
   *
   * @param transition lets this listener wait for slow work; its scope closes after this element
   *     has stopped
   */
  void onResumeGame(Transition transition);
}

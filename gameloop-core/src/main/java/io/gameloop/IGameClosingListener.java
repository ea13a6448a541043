package io.gameloop;

/** An element that is told before its loop closes, while the game still runs. */
@FunctionalInterface
public interface IGameClosingListener extends IGameElement {
  /**
   * Called on the loop thread, in element order, as the first thing that the close of a playing or
   * paused game does. It is not called when a scope closes or the element is removed.
   *
   * <p>As long as something supplies frames, the game goes on as usual while the listener's work
   * runs, such as a countdown or players logging out. The work of all closing listeners together
   * gets the loop's close timeout, and the stop work that follows gets it again. A failure is
   * reported, and the close goes on.
   *
   * @param transition takes slow work; its scope closes after this element's stop
   */
  void onClosing(Transition transition);
}

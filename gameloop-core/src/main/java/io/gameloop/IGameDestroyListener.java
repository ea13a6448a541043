package io.gameloop;

/** An element that releases what it holds when it leaves the loop. */
@FunctionalInterface
public interface IGameDestroyListener extends IGameElement {
  /**
   * Called last, on the loop thread, when this element is removed or the loop closes, once its stop
   * work is done. Elements that leave together hear it in reverse order.
   */
  void onDestroy();
}

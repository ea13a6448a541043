package io.gameloop;

/** An element that releases its resources when it is removed from the loop. */
@FunctionalInterface
public interface IGameDestroyListener extends IGameElement {
  /**
   * Called on the loop thread when this element is removed or the loop closes, after the work of
   * its stop listener has finished. It is the element's last callback. Elements that are removed
   * together are destroyed in reverse order.
   */
  void onDestroy();
}

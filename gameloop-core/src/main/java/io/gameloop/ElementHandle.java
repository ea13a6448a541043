package io.gameloop;

/**
 * A handle to the registration of one element in a loop, from {@code add} until the element is
 * removed. It may be used from any <a href="package-summary.html#threads">thread</a>.
 *
 * <p>Do not implement this interface: it may gain methods.
 *
 * @see IGameRegistry#remove(ElementHandle)
 */
public interface ElementHandle {
  /** {@return whether the loop has added the element, and not yet removed it} */
  boolean isRegistered();

  /**
   * Enables or disables the element. A disabled element is not ticked or rendered and receives no
   * commands or events. It keeps its place in the order, and its listeners are still called for
   * transitions. An element that is enabled during a frame's phases ticks from the next frame.
   *
   * @param enabled false to disable the element
   */
  void setEnabled(boolean enabled);

  /**
   * Returns the element's own setting, whether or not its scope is enabled. An element is enabled
   * when it is added.
   *
   * @return whether the element is enabled
   */
  boolean isEnabled();
}

package io.gameloop;

/**
 * One stay of an element in a loop. Any <a href="package-summary.html#threads">thread</a> may use
 * it.
 *
 * <p>Do not implement this interface: it may gain methods.
 *
 * @see IGameRegistry#remove(ElementHandle)
 */
public interface ElementHandle {
  /** {@return whether the loop has added the element, and not yet removed it} */
  boolean isRegistered();

  /**
   * Withholds or restores the element's ticks, rendering and commands. It keeps its place in the
   * order, and still hears transitions.
   *
   * @param enabled false to withhold them
   */
  void setEnabled(boolean enabled);

  /** {@return the element's own setting, whatever its scope's; true at first} */
  boolean isEnabled();
}

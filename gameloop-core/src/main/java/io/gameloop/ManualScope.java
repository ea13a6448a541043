package io.gameloop;

/**
 * A scope whose timers and coroutines run only when its owner calls {@link #runDue}, as a tick
 * server runs each player's scripts at that player's turn.
 *
 * <p>They count their channel's time and frames as usual, and {@code startCoroutine} still runs up
 * to the first wait at once. The same holds for its child scopes. Elements, tasks and events are as
 * in any scope. A frame does not look at manual scopes, so any number of them add nothing to its
 * cost.
 *
 * <p>Do not implement this interface: it may gain methods.
 *
 * @see IGameRegistry#openManualScope
 */
public interface ManualScope extends GameScope {
  /**
   * Runs the timers and coroutines of this scope and its children that are due, in the usual order
   * and as part of the caller's pass. It runs nothing of a disabled scope, a halted channel, or a
   * manual scope nested in this one. With nothing due it takes a few nanoseconds.
   *
   * @throws IllegalStateException if this is not the loop thread, or if called inside itself
   */
  void runDue();
}

package io.gameloop;

/**
 * A handle to a timer. It may be used from any <a href="package-summary.html#threads">thread</a>.
 *
 * <p>Do not implement this interface: it may gain methods.
 *
 * @see IGameScheduler#cancel
 */
public interface TimerHandle {
  /**
   * Returns whether the timer has yet to fire. A repeating timer is pending until it is cancelled.
   *
   * @return true if the timer is pending
   */
  boolean isPending();
}

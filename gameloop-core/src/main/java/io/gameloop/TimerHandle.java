package io.gameloop;

/**
 * A timer. Any <a href="package-summary.html#threads">thread</a> may use it.
 *
 * <p>Do not implement this interface: it may gain methods.
 *
 * @see IGameScheduler#cancel
 */
public interface TimerHandle {
  /** {@return whether it has yet to fire, which a repeating timer has until it is cancelled} */
  boolean isPending();
}

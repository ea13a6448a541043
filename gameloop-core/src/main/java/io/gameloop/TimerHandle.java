package io.gameloop;

import java.time.Duration;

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

  /** Cancels this timer, as {@link IGameScheduler#cancel} does. */
  void cancel();

  /**
   * Returns the channel time until this timer next fires.
   *
   * @return zero if the timer is due, or is not {@linkplain #isPending pending}
   */
  Duration remaining();

  /**
   * Makes this timer fire next after a delay, even if it has fired or was cancelled. A repeating
   * timer goes on from there at its interval, so this also gives {@code every} a first delay. Among
   * timers with one deadline it then counts as newly made. On the loop thread this allocates
   * nothing.
   *
   * @param delay the channel time to wait
   * @return false if the timer's scope is closed, in which case nothing has changed
   * @throws IllegalArgumentException if the delay is negative
   */
  boolean reschedule(Duration delay);
}

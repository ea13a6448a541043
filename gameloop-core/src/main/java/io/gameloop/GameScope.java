package io.gameloop;

import java.util.concurrent.CompletableFuture;

/**
 * Owns the elements, timers, coroutines, tasks and child scopes that are made through it, so that
 * one {@link #close} ends a level or a player's session. Any <a
 * href="package-summary.html#threads">thread</a> may call it.
 *
 * <p>Do not implement this interface: it may gain methods.
 *
 * @see IGameRegistry#openScope
 * @see Transition#scope
 */
public interface GameScope extends IGameRegistry, IGameScheduler, AutoCloseable {
  /**
   * Waits for the elements added so far to {@linkplain IGameRegistry catch up}.
   *
   * @return completes on the loop thread when all have, fails with the cause of one's failed init
   *     or start, and is cancelled if the scope closes first
   */
  CompletableFuture<Void> whenReady();

  /**
   * Withholds or restores the ticks of all that it owns, and freezes or thaws the time left of its
   * timers and coroutines. Rendering goes on, so a level stays on screen under a menu.
   *
   * @param enabled false to withhold them; true at first
   */
  void setEnabled(boolean enabled);

  /**
   * Closes a resource, on the loop thread, when this scope closes: after its elements have heard
   * destroy, and in reverse order of these calls. A failure to close is reported.
   *
   * @param <T> the type of the resource
   * @param resource such as a {@link Subscription}
   * @return the resource
   * @throws IllegalStateException if the scope is closed; the resource is then closed here, so that
   *     it is not lost
   */
  <T extends AutoCloseable> T own(T resource);

  /** {@return whether it is closed, and so takes nothing more} */
  boolean isClosed();

  /**
   * Removes all that it owns. Its elements hear stop and destroy, in reverse order; their stop work
   * is awaited up to the loop's close timeout. A second call does nothing more.
   *
   * @return completes on the loop thread when they have
   */
  CompletableFuture<Void> closeAsync();

  /** Calls {@link #closeAsync} and waits for it. Inside any loop's callback it does not wait. */
  @Override
  void close();
}

package io.gameloop;

import java.util.concurrent.CompletableFuture;

/**
 * A group of elements, timers, coroutines, tasks and child scopes that end together. A scope owns
 * everything that is created through it, so one call to {@link #close} ends a level or a player's
 * session. Its methods may be called from any <a href="package-summary.html#threads">thread</a>.
 *
 * <p>Do not implement this interface: it may gain methods.
 *
 * @see IGameRegistry#openScope
 * @see Transition#scope
 */
public interface GameScope extends IGameRegistry, IGameScheduler, IGameEvents, AutoCloseable {
  /**
   * Returns a future that completes when all elements added so far have {@linkplain IGameRegistry
   * caught up} with the game's state.
   *
   * @return a future that completes on the loop thread. It fails with the cause if the init or
   *     start of one of the elements fails, and is cancelled if the scope closes first.
   */
  CompletableFuture<Void> whenReady();

  /**
   * Enables or disables everything that this scope owns. While the scope is disabled, its elements
   * do not tick, and its timers and coroutines keep the time that they have left. Its elements are
   * still rendered, so that a level stays on screen under a menu. It receives no commands or
   * events. A scope that is enabled during a frame ticks from the next. A new scope is enabled.
   *
   * @param enabled false to disable the scope
   */
  void setEnabled(boolean enabled);

  /**
   * Registers a resource to be closed when this scope closes. Resources are closed on the loop
   * thread, in the reverse order of these calls, after the destroy listeners of the scope's
   * elements have run. A failure to close one is reported.
   *
   * @param <T> the type of the resource
   * @param resource the resource to close, such as a {@link Subscription}
   * @return the resource
   * @throws IllegalStateException if the scope is closed; this method then closes the resource, so
   *     that it does not leak
   */
  <T extends AutoCloseable> T own(T resource);

  /** {@return whether this scope is closed, in which case nothing can be added to it} */
  boolean isClosed();

  /**
   * Closes this scope and removes everything that it owns. The stop and destroy listeners of its
   * elements are called in reverse order, and the work of the stop listeners is awaited for up to
   * the loop's close timeout. Calling this method again has no further effect.
   *
   * @return a future that completes on the loop thread when the elements have been stopped and
   *     destroyed
   */
  CompletableFuture<Void> closeAsync();

  /**
   * Calls {@link #closeAsync} and waits for it to complete. When called from a callback of any
   * loop, it returns without waiting.
   */
  @Override
  void close();
}

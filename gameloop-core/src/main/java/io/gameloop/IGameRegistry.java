package io.gameloop;

/**
 * Adds and removes the {@linkplain IGameElement elements} of a loop or of a {@link GameScope}. Its
 * methods may be called from any <a href="package-summary.html#threads">thread</a>, and from any
 * callback during a frame.
 *
 * <p>An element that is added to an initialized, playing or paused game <em>catches up</em> before
 * its first tick. This means that its init, start and pause listeners are called, as far as the
 * game's state requires. They are never called inside {@code add}, and their slow work does not
 * delay other elements. If its init or start fails, the failure is reported and the element is
 * removed. An element that is added during a {@linkplain GamePhase pass} first ticks in the next
 * pass of its phase.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface IGameRegistry {
  /**
   * Adds an element. Its channel and its place in the order come from its {@link GameSystem}
   * annotation, and default to {@link GameLoopChannels#DEFAULT} and {@link
   * GameLoopPriority#NORMAL}. In another element's {@link Transition#scope}, the default channel is
   * that element's. Adding the same instance again has no effect.
   *
   * @param element the element to add
   * @return the element's handle
   * @throws GameLoopException if the element's order rules would form a cycle, in which case
   *     nothing changes; if the call was queued from another thread, the exception is reported
   *     instead of thrown
   * @throws IllegalStateException if the scope is closed or the loop is destroyed
   */
  ElementHandle add(IGameElement element);

  /**
   * {@linkplain #add(IGameElement) Adds} an element to a given channel.
   *
   * @param element the element to add
   * @param channel the channel, which overrides the one in the element's {@link GameSystem}
   * @return the element's handle
   * @throws IllegalArgumentException if the channel is blank
   * @throws GameLoopException if the element's order rules would form a cycle
   * @throws IllegalStateException if the scope is closed or the loop is destroyed
   */
  ElementHandle add(IGameElement element, String channel);

  /**
   * {@linkplain #add(IGameElement) Adds} an element to a given channel, at a given priority.
   *
   * @param element the element to add
   * @param channel the channel, which overrides the one in the element's {@link GameSystem}
   * @param priority the priority, which overrides the one in the element's {@link GameSystem}; a
   *     higher one runs earlier
   * @return the element's handle
   * @throws IllegalArgumentException if the channel is blank
   * @throws GameLoopException if the element's order rules would form a cycle
   * @throws IllegalStateException if the scope is closed or the loop is destroyed
   */
  ElementHandle add(IGameElement element, String channel, int priority);

  /**
   * Returns a builder that sets an element's channel and order before adding it. Nothing happens
   * until {@link Registration#add} is called.
   *
   * @param element the element to add
   * @return a new registration
   */
  @CheckReturnValue
  Registration register(IGameElement element);

  /**
   * {@linkplain #remove(IGameElement) Removes} the element of a handle. If the call that added it
   * is still queued, that call is withdrawn.
   *
   * @param handle the handle that was returned when the element was added
   */
  void remove(ElementHandle handle);

  /**
   * Removes an element, whichever of the loop's scopes owns it. When this method is called on the
   * loop thread, the element receives no more ticks, even later in the same pass. When the pass
   * ends, its stop listener is called if it was started. Its destroy listener is called once the
   * stop listener's work has finished. Removing an element twice, or removing one that is not in
   * the loop, has no effect.
   *
   * @param element the element to remove, which is compared by identity
   */
  void remove(IGameElement element);

  /**
   * Returns whether an element is registered. A scope looks at its own elements and at those of its
   * child scopes; the loop looks at all elements.
   *
   * @param element the element to look for, which is compared by identity
   * @return true from when the loop has added it until the loop has removed it
   */
  boolean contains(IGameElement element);

  /**
   * Opens a child scope. It closes when this scope or loop does, unless it was closed earlier.
   *
   * @param name the scope's name in logs and tools, which need not be unique
   * @return the new scope
   * @throws IllegalStateException if the scope is closed or the loop is destroyed
   */
  GameScope openScope(String name);

  /**
   * Opens a child scope whose timers and coroutines run only in its {@link ManualScope#runDue}.
   *
   * @param name the scope's name in logs and tools, which need not be unique
   * @return the new scope
   * @throws IllegalStateException if this scope is closed or the loop is destroyed
   */
  ManualScope openManualScope(String name);
}

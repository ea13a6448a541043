package io.gameloop;

/**
 * Adds and removes the {@linkplain IGameElement elements} of a loop or of a {@link GameScope}. Any
 * <a href="package-summary.html#threads">thread</a> may call it, and so may any callback in
 * mid-frame.
 *
 * <p>An element added to an initialized, playing or paused game <em>catches up</em> before its
 * first tick: it hears init, start and pause, as the state calls for, though never inside {@code
 * add}. Its slow work holds up no one else. If its init or start fails, it is reported and removed.
 * An element added during a pass first ticks in the next pass of its phase.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface IGameRegistry {
  /**
   * Adds an element, in the channel and order that its {@link GameSystem} gives, or else in {@link
   * GameLoopChannels#DEFAULT} at {@link GameLoopPriority#NORMAL}. In an element's {@link
   * Transition#scope}, that element's channel takes the place of the default. Adding one that is
   * already there, by identity, changes nothing.
   *
   * @param element the element to add
   * @return its handle
   * @throws GameLoopException if its rules would close a cycle, which changes nothing; an add that
   *     was queued from another thread reports this instead
   * @throws IllegalStateException if the scope is closed or the loop destroyed
   */
  ElementHandle add(IGameElement element);

  /**
   * {@linkplain #add(IGameElement) Adds} an element to a given channel.
   *
   * @param element the element to add
   * @param channel wins over its {@link GameSystem}
   * @return its handle
   * @throws IllegalArgumentException if the channel is blank
   * @throws GameLoopException if its rules would close a cycle
   * @throws IllegalStateException if the scope is closed or the loop destroyed
   */
  ElementHandle add(IGameElement element, String channel);

  /**
   * {@linkplain #add(IGameElement) Adds} an element to a given channel, at a given priority.
   *
   * @param element the element to add
   * @param channel wins over its {@link GameSystem}
   * @param priority wins over its {@link GameSystem}; a higher one runs earlier
   * @return its handle
   * @throws IllegalArgumentException if the channel is blank
   * @throws GameLoopException if its rules would close a cycle
   * @throws IllegalStateException if the scope is closed or the loop destroyed
   */
  ElementHandle add(IGameElement element, String channel, int priority);

  /**
   * Begins to describe how to add an element. Nothing happens until {@link Registration#add}.
   *
   * @param element the element to add
   * @return a new registration
   */
  @CheckReturnValue
  Registration register(IGameElement element);

  /**
   * {@linkplain #remove(IGameElement) Removes} a handle's element. If its add is still queued, that
   * is withdrawn.
   *
   * @param handle what adding the element returned
   */
  void remove(ElementHandle handle);

  /**
   * Removes an element. On the loop thread its ticks end at once, even later in the same pass. When
   * the pass ends it hears stop, if started, and once its stop work is done, destroy. It is removed
   * whichever of the loop's scopes holds it. Removing twice, or removing a stranger to the loop,
   * does nothing.
   *
   * @param element the element to remove, by identity
   */
  void remove(IGameElement element);

  /**
   * Tells whether an element is registered. A scope sees its own and its children's; the loop sees
   * all.
   *
   * @param element the element to look for, by identity
   * @return true from when the loop has added it until the loop has removed it
   */
  boolean contains(IGameElement element);

  /**
   * Opens a child scope, which closes at the latest with this scope or loop.
   *
   * @param name names it in logs and tools; need not be unique
   * @return the new scope
   * @throws IllegalStateException if the scope is closed or the loop destroyed
   */
  GameScope openScope(String name);
}

package io.gameloop;

/**
 * How to add one element. Nothing happens until {@link #add}, and what is set here wins over the
 * element's {@link GameSystem}. Use it from one thread.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface Registration {
  /**
   * Sets the channel.
   *
   * @param channel a case-sensitive name
   * @return this
   * @throws IllegalArgumentException if the channel is blank
   */
  @CheckReturnValue
  Registration channel(String channel);

  /**
   * Sets the channel to {@link GameLoopChannels#GAMEPLAY}.
   *
   * @return this
   */
  @CheckReturnValue
  Registration gameplay();

  /**
   * Sets the channel to {@link GameLoopChannels#UI}.
   *
   * @return this
   */
  @CheckReturnValue
  Registration ui();

  /**
   * Sets the channel to {@link GameLoopChannels#CUTSCENE}.
   *
   * @return this
   */
  @CheckReturnValue
  Registration cutscene();

  /**
   * Sets the priority.
   *
   * @param priority a higher one runs earlier, where before and after rules allow
   * @return this
   */
  @CheckReturnValue
  Registration priority(int priority);

  /**
   * Sets the priority to {@link GameLoopPriority#CRITICAL}.
   *
   * @return this
   */
  @CheckReturnValue
  Registration critical();

  /**
   * Sets the priority to {@link GameLoopPriority#HIGH}.
   *
   * @return this
   */
  @CheckReturnValue
  Registration high();

  /**
   * Sets the priority to {@link GameLoopPriority#NORMAL}.
   *
   * @return this
   */
  @CheckReturnValue
  Registration normal();

  /**
   * Sets the priority to {@link GameLoopPriority#LOW}.
   *
   * @return this
   */
  @CheckReturnValue
  Registration low();

  /**
   * Adds a rule: run before every other element of a type, whatever their priorities.
   *
   * @param type a class or interface; a rule that matches nothing is met
   * @return this
   */
  @CheckReturnValue
  Registration before(Class<?> type);

  /**
   * Adds a rule: run after every other element of a type, whatever their priorities.
   *
   * @param type a class or interface; a rule that matches nothing is met
   * @return this
   */
  @CheckReturnValue
  Registration after(Class<?> type);

  /**
   * {@linkplain IGameRegistry#add(IGameElement) Adds} the element.
   *
   * @return its handle
   * @throws GameLoopException if its rules would close a cycle, which changes nothing
   * @throws IllegalStateException if the scope is closed or the loop destroyed
   */
  ElementHandle add();
}

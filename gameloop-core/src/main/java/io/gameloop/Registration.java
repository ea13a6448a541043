package io.gameloop;

import java.util.function.BooleanSupplier;

/**
 * A builder that sets the channel and order of one element and then adds it. Nothing happens until
 * {@link #add} is called. Values that are set here override those of the element's {@link
 * GameSystem}. A registration is not thread-safe.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface Registration {
  /**
   * Sets the channel.
   *
   * @param channel a case-sensitive name
   * @return this registration
   * @throws IllegalArgumentException if the channel is blank
   */
  @CheckReturnValue
  Registration channel(String channel);

  /**
   * Sets the channel to {@link GameLoopChannels#GAMEPLAY}.
   *
   * @return this registration
   */
  @CheckReturnValue
  Registration gameplay();

  /**
   * Sets the channel to {@link GameLoopChannels#UI}.
   *
   * @return this registration
   */
  @CheckReturnValue
  Registration ui();

  /**
   * Sets the channel to {@link GameLoopChannels#CUTSCENE}.
   *
   * @return this registration
   */
  @CheckReturnValue
  Registration cutscene();

  /**
   * Sets the priority.
   *
   * @param priority the priority; a higher one runs earlier, where {@code before} and {@code after}
   *     rules allow
   * @return this registration
   */
  @CheckReturnValue
  Registration priority(int priority);

  /**
   * Sets the priority to {@link GameLoopPriority#CRITICAL}.
   *
   * @return this registration
   */
  @CheckReturnValue
  Registration critical();

  /**
   * Sets the priority to {@link GameLoopPriority#HIGH}.
   *
   * @return this registration
   */
  @CheckReturnValue
  Registration high();

  /**
   * Sets the priority to {@link GameLoopPriority#NORMAL}.
   *
   * @return this registration
   */
  @CheckReturnValue
  Registration normal();

  /**
   * Sets the priority to {@link GameLoopPriority#LOW}.
   *
   * @return this registration
   */
  @CheckReturnValue
  Registration low();

  /**
   * Makes the element run before every other element of a type, whatever their priorities.
   *
   * @param type a class or interface; a type that matches no element has no effect
   * @return this registration
   */
  @CheckReturnValue
  Registration before(Class<?> type);

  /**
   * Makes the element run after every other element of a type, whatever their priorities.
   *
   * @param type a class or interface; a type that matches no element has no effect
   * @return this registration
   */
  @CheckReturnValue
  Registration after(Class<?> type);

  /**
   * Sets the game states in which the element is ticked and rendered, in place of those of its
   * {@link GameSystem#states}. This is a {@linkplain #when condition}.
   *
   * @param states the states, or none for the channel's rule
   * @return this registration
   */
  @CheckReturnValue
  Registration states(GameState... states);

  /**
   * Sets the sub-states in which the element is ticked and rendered, in place of those of its
   * {@link GameSystem#subStates}. This is a {@linkplain #when condition}.
   *
   * @param subStates the sub-states, or none for all
   * @return this registration
   */
  @CheckReturnValue
  Registration subStates(String... subStates);

  /**
   * Adds a condition. Unless all its conditions hold, an element is neither ticked nor rendered. It
   * still hears listeners, commands and events, and the time that it misses is not added to a later
   * delta.
   *
   * <p>Conditions are tested once a frame, after the queue has run, so an element is in all of a
   * frame's phases or in none. In a {@linkplain IGameChannels#setChannelFixed fixed channel} they
   * are also tested before each step, for {@code fixedTick}.
   *
   * @param condition is called on the loop thread; if it throws, that is reported and counts as
   *     false
   * @return this registration
   */
  @CheckReturnValue
  Registration when(BooleanSupplier condition);

  /**
   * {@linkplain IGameRegistry#add(IGameElement) Adds} the element.
   *
   * @return the element's handle
   * @throws GameLoopException if the element's order rules would form a cycle, in which case
   *     nothing changes
   * @throws IllegalStateException if the scope is closed or the loop is destroyed
   */
  ElementHandle add();
}

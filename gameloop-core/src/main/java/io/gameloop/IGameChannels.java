package io.gameloop;

import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;

/**
 * Pauses parts of a game, or changes their speed, independently of the rest. Its methods may be
 * called from any <a href="package-summary.html#threads">thread</a>.
 *
 * <p>Each element, timer and coroutine belongs to one channel. Any non-blank string names a
 * channel, and names are case-sensitive. A channel <em>runs</em> when it is not paused itself, and
 * either the game is playing or the channel is {@linkplain #setChannelTickWhenPaused set to tick
 * when paused}. A channel that begins to run during a frame first ticks in the next frame. Channels
 * have no effect on the order of elements.
 *
 * <p>Do not implement this interface: it may gain methods.
 *
 * @see GameLoopChannels
 */
public interface IGameChannels {
  /**
   * Pauses one channel, as a {@linkplain IGameManager transition}. A channel may be paused in any
   * state of the game. It stays paused when the game is resumed or started; stopping or restarting
   * the game clears the pause.
   *
   * @param channel the channel's name
   * @return a future that completes when the transition has ended
   * @throws IllegalArgumentException if the channel is blank
   */
  CompletableFuture<Void> pauseChannelAsync(String channel);

  /**
   * Clears a channel's own pause, as a {@linkplain IGameManager transition}. The resume listeners
   * of its elements are called once the game is not paused either.
   *
   * @param channel the channel's name
   * @return a future that completes when the transition has ended
   * @throws IllegalArgumentException if the channel is blank
   */
  CompletableFuture<Void> resumeChannelAsync(String channel);

  /**
   * Returns a channel's state.
   *
   * @param channel the channel's name
   * @return PAUSE for a paused channel in a playing game, and otherwise the game's state
   * @throws IllegalArgumentException if the channel is blank
   */
  GameState getChannelState(String channel);

  /**
   * Sets a channel's time scale. From the next frame on, the scale multiplies the deltas of the
   * channel's elements, including their fixed deltas, and the time that its timers and coroutines
   * count. Its elements are still called as often as before.
   *
   * @param channel the channel's name
   * @param scale 1 for normal speed, 0.5 for half, 0 to stand still
   * @throws IllegalArgumentException if the channel is blank, or the scale negative, NaN or
   *     infinite
   */
  void setChannelTimeScale(String channel, float scale);

  /**
   * Returns a channel's own time scale, which does not include the loop's.
   *
   * @param channel the channel's name
   * @return the scale, which is initially 1
   * @throws IllegalArgumentException if the channel is blank
   */
  float getChannelTimeScale(String channel);

  /**
   * Sets whether a channel runs while the game is not playing, which means in OFF and STOP as well
   * as in PAUSE. Pausing the channel itself still halts it.
   *
   * @param channel the channel's name
   * @param tick true to keep the channel running; the default is false
   * @throws IllegalArgumentException if the channel is blank
   */
  void setChannelTickWhenPaused(String channel, boolean tick);

  /**
   * Sets whether a channel ignores the {@linkplain IGameLoop#setTimeScale loop's time scale}, for
   * example to keep a menu at normal speed during slow motion. The number of its fixed steps still
   * follows the loop's scale.
   *
   * @param channel the channel's name
   * @param unscaled true to ignore the loop's time scale; the default is false
   * @throws IllegalArgumentException if the channel is blank
   */
  void setChannelUnscaled(String channel, boolean unscaled);

  /**
   * Returns how far time has advanced from the last fixed step towards the next. The value does not
   * change while the channel is not running, so that a paused picture stands still.
   *
   * @param channel the channel's name
   * @return a fraction of one step, in [0, 1)
   * @throws IllegalArgumentException if the channel is blank
   */
  float getInterpolationAlpha(String channel);

  /**
   * Adds a listener that is called when any channel is itself paused or resumed. It is not called
   * when the whole game is paused.
   *
   * @param listener called on the loop thread with the channel's name, and PAUSE or PLAY
   * @return a subscription that removes the listener when it is closed
   */
  Subscription onChannelStateChanged(BiConsumer<String, GameState> listener);

  /**
   * Sets, from the next frame, whether a channel's clock moves only in fixed steps. A simulation in
   * a fixed channel makes the same calls at any frame rate.
   *
   * <p>The clock moves by one step's delta just before that step's pass. The channel's timers and
   * coroutines that are due run right after the pass, and never in {@link GamePhase#SCHEDULER}.
   * Wherever their rules speak of a frame, they then mean a step. Its elements' {@code tick},
   * {@code lateTick} and {@code render} are called as in any other channel, and are for
   * presentation.
   *
   * @param channel the channel's name
   * @param fixed true to move by steps; false at first
   * @throws IllegalArgumentException if the channel is blank
   */
  void setChannelFixed(String channel, boolean fixed);

  /**
   * Returns the clock that a channel's timers count. It follows the time scales, stands still while
   * the channel does not run, and outlasts a restart.
   *
   * <p>The clock starts at 0 when the channel is first named, by putting something in it or by
   * changing one of its settings; this method does not name it. During a frame it includes that
   * frame's time, which is taken back if the channel is halted before the frame's ticks.
   *
   * @param channel the channel's name
   * @return the channel's time in nanoseconds
   * @throws IllegalArgumentException if the channel is blank
   */
  long getChannelTimeNanos(String channel);
}

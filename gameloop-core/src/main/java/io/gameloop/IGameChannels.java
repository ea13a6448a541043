package io.gameloop;

import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;

/**
 * Pauses and scales parts of a game apart from the rest. Any <a
 * href="package-summary.html#threads">thread</a> may call it.
 *
 * <p>Each element, timer and coroutine is in one channel, which any non-blank, case-sensitive
 * string names. A channel <em>runs</em> when it is not paused itself, and either the game is
 * playing or it is {@linkplain #setChannelTickWhenPaused set to tick when paused}. One that begins
 * to run in mid-frame first ticks in the next frame. Channels have no effect on order.
 *
 * <p>Do not implement this interface: it may gain methods.
 *
 * @see GameLoopChannels
 */
public interface IGameChannels {
  /**
   * Pauses one channel, as a {@linkplain IGameManager transition}. The pause may be set in any
   * state and outlasts a global resume or a start; a stop or restart clears it.
   *
   * @param channel the channel's name
   * @return completes when the transition has ended
   * @throws IllegalArgumentException if the channel is blank
   */
  CompletableFuture<Void> pauseChannelAsync(String channel);

  /**
   * Lifts a channel's own pause, as a {@linkplain IGameManager transition}. Its elements hear
   * resume once the game is not paused either.
   *
   * @param channel the channel's name
   * @return completes when the transition has ended
   * @throws IllegalArgumentException if the channel is blank
   */
  CompletableFuture<Void> resumeChannelAsync(String channel);

  /**
   * Returns a channel's state.
   *
   * @param channel the channel's name
   * @return PAUSE for a paused channel in a playing game, and else the game's state
   * @throws IllegalArgumentException if the channel is blank
   */
  GameState getChannelState(String channel);

  /**
   * From the next frame, multiplies the deltas of a channel's elements (fixed ones too), timers and
   * coroutines. Its elements are still called as often as before.
   *
   * @param channel the channel's name
   * @param scale 1 for normal speed, 0.5 for half, 0 to stand still
   * @throws IllegalArgumentException if the channel is blank, or the scale negative, NaN or
   *     infinite
   */
  void setChannelTimeScale(String channel, float scale);

  /**
   * Returns a channel's own time scale, without the loop's.
   *
   * @param channel the channel's name
   * @return the scale, 1 at first
   * @throws IllegalArgumentException if the channel is blank
   */
  float getChannelTimeScale(String channel);

  /**
   * Sets whether a channel runs while the game is not playing, which covers OFF and STOP as well as
   * PAUSE. Its own pause still halts it.
   *
   * @param channel the channel's name
   * @param tick true to keep running; false at first
   * @throws IllegalArgumentException if the channel is blank
   */
  void setChannelTickWhenPaused(String channel, boolean tick);

  /**
   * Sets whether a channel ignores the {@linkplain IGameLoop#setTimeScale loop's time scale}, so
   * that a menu stays brisk in slow motion. The number of fixed steps, which all channels share,
   * still follows that scale.
   *
   * @param channel the channel's name
   * @param unscaled true to ignore it; false at first
   * @throws IllegalArgumentException if the channel is blank
   */
  void setChannelUnscaled(String channel, boolean unscaled);

  /**
   * Returns how far time has gone from the last fixed step towards the next. The value holds while
   * the channel does not run, so that a paused picture stands still.
   *
   * @param channel the channel's name
   * @return a share of one step, in [0, 1)
   * @throws IllegalArgumentException if the channel is blank
   */
  float getInterpolationAlpha(String channel);

  /**
   * Listens for changes of any channel's own pause. Pausing the whole game does not fire it.
   *
   * @param listener given the channel's name, and PAUSE or PLAY, on the loop thread
   * @return closing it ends the calls
   */
  Subscription onChannelStateChanged(BiConsumer<String, GameState> listener);
}

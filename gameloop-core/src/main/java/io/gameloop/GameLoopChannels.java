package io.gameloop;

/**
 * Names for the usual channels. They are only names: any non-blank string is a channel, and none
 * behaves differently until you {@linkplain IGameChannels set it to}.
 */
public final class GameLoopChannels {
  /** The channel of whatever names no other. */
  public static final String DEFAULT = "Default";

  /** For the simulated world. */
  public static final String GAMEPLAY = "Gameplay";

  /**
   * For menus and displays, often {@linkplain IGameChannels#setChannelTickWhenPaused set to tick
   * when paused}.
   */
  public static final String UI = "UI";

  /** For scripted sequences that play while {@link #GAMEPLAY} is paused. */
  public static final String CUTSCENE = "Cutscene";

  private GameLoopChannels() {}
}

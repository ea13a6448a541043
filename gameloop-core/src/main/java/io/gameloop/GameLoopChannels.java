package io.gameloop;

/**
 * Names for commonly used channels. The names have no special meaning: any non-blank string names a
 * channel, and all channels behave alike until you {@linkplain IGameChannels configure them}.
 */
public final class GameLoopChannels {
  /** The channel that is used when no other is given. */
  public static final String DEFAULT = "Default";

  /** The channel for the simulated world. */
  public static final String GAMEPLAY = "Gameplay";

  /**
   * The channel for menus and displays. It is often {@linkplain
   * IGameChannels#setChannelTickWhenPaused set to tick while the game is paused}.
   */
  public static final String UI = "UI";

  /** The channel for scripted sequences that play while {@link #GAMEPLAY} is paused. */
  public static final String CUTSCENE = "Cutscene";

  private GameLoopChannels() {}
}

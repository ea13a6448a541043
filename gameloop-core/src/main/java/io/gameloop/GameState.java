package io.gameloop;

/** The state of a game or of a channel. The methods of {@link IGameManager} change it. */
public enum GameState {
  /** The game has never been started, though it may have been initialized. */
  OFF,
  /** The game is playing, and every channel that is not itself paused runs. */
  PLAY,
  /** The game is paused for at least one {@link PauseReason}, or the channel is paused. */
  PAUSE,
  /** The game was stopped after playing. It can be started again. */
  STOP,
  /** The loop is closed and cannot be used again. */
  DESTROYED
}

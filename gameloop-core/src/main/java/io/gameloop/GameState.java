package io.gameloop;

/** The state of a game or of a channel. {@link IGameManager} moves between them. */
public enum GameState {
  /** Never started, though perhaps initialized. */
  OFF,
  /** Playing: every channel that is not itself paused runs. */
  PLAY,
  /** Paused for at least one {@link PauseReason}. */
  PAUSE,
  /** Stopped after playing. It can be started again. */
  STOP,
  /** Closed for good. */
  DESTROYED
}

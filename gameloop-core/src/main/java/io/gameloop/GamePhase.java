package io.gameloop;

/** The phases of a frame, in the order in which they run. Queued work runs before the first. */
public enum GamePhase {
  /** Calls {@link IGameEarlyTickable}. */
  EARLY,
  /** Calls {@link IGameFixedTickable}, in one pass for each whole timestep accumulated. */
  FIXED,
  /** Calls {@link IGameTickable} and {@link IUpdateable}. */
  TICK,
  /** Calls {@link IGameAsyncTickable}, then the timers and coroutines that are due. */
  SCHEDULER,
  /** Calls {@link IGameLateTickable}. */
  LATE,
  /** Calls {@link IGameRenderable}, in every state. */
  RENDER
}

package io.gameloop;

/**
 * The phases of a frame, in the order in which they run. Queued calls and tasks run before the
 * first phase. One round of calls to a phase's elements is called a <em>pass</em>.
 */
public enum GamePhase {
  /** Calls {@link IGameEarlyTickable}. */
  EARLY,
  /** Calls {@link IGameFixedTickable}, in one pass for each whole timestep that has accumulated. */
  FIXED,
  /** Calls {@link IGameTickable} and {@link IUpdateable}. */
  TICK,
  /** Calls {@link IGameAsyncTickable}, then the timers and coroutines that are due. */
  SCHEDULER,
  /** Calls {@link IGameLateTickable}. */
  LATE,
  /** Calls {@link IGameRenderable}, whatever the game's state. */
  RENDER
}

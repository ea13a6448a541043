package io.gameloop.internal.lifecycle;

import org.jspecify.annotations.Nullable;

/** Work that belongs to a start, after its listeners and before the game plays: a restore. */
public interface StartStep {
  /** Returns whether there is such work, which then begins at the end of this turn. */
  boolean begin();

  boolean isRunning();

  /** Called when the start is given up. Work that has not begun waits for the next one. */
  void cancel();

  /** Returns what the work has failed with, or null. */
  @Nullable Throwable failure();

  /** Called when the game has entered {@code PLAY} from {@code OFF}. */
  void firstStarted();
}

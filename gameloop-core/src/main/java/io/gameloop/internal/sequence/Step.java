package io.gameloop.internal.sequence;

import org.jspecify.annotations.Nullable;

/** One part of a {@link Sequence}. It may take several calls of {@link #advance}, and may wait. */
public interface Step {
  /**
   * Does the next piece of work, such as calling one listener. It is not called while the step is
   * waiting.
   *
   * @return false if nothing was left to do
   */
  boolean advance();

  /** Returns whether it cannot advance until some other work is done. */
  default boolean isWaiting() {
    return false;
  }

  /** Gives up the current wait, if this kind of wait can be given up. */
  default void stopWaiting() {}

  /** Returns the name of the listener whose work it is waiting for, or null. */
  default @Nullable String awaitedListener() {
    return null;
  }
}

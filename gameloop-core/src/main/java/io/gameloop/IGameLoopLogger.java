package io.gameloop;

import org.jspecify.annotations.Nullable;

/**
 * Receives a loop's log. Several threads may call it at once, the loop thread in mid-frame among
 * them, so it should be quick.
 */
@FunctionalInterface
public interface IGameLoopLogger {
  /** How much a message matters. */
  enum Level {
    /** What the loop is doing; verbose only when debug is on. */
    DEBUG,
    /** Something was slow, dropped or ignored. */
    WARNING,
    /** A callback failed. */
    ERROR
  }

  /**
   * Writes one message.
   *
   * @param level how much it matters
   * @param message plain text, not a format
   * @param cause the failure, or null if there is none
   */
  void log(Level level, String message, @Nullable Throwable cause);
}

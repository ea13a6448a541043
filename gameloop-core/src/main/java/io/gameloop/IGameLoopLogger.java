package io.gameloop;

import org.jspecify.annotations.Nullable;

/**
 * Receives a loop's log messages. Several threads may call it at once. One of them is the loop
 * thread in the middle of a frame, so it should return quickly.
 */
@FunctionalInterface
public interface IGameLoopLogger {
  /** The severity of a message. */
  enum Level {
    /**
     * The message says what the loop is doing. There are many of these only when debug mode is on.
     */
    DEBUG,
    /** Something was slow, dropped or ignored. */
    WARNING,
    /** A callback failed. */
    ERROR
  }

  /**
   * Writes one message.
   *
   * @param level the message's severity
   * @param message the message as plain text, not a format string
   * @param cause the failure, or null if there is none
   */
  void log(Level level, String message, @Nullable Throwable cause);
}

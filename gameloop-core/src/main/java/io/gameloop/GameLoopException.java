package io.gameloop;

import org.jspecify.annotations.Nullable;

/**
 * A game is wired wrongly or could not start: a cycle of order rules, say, or a missing plugin. The
 * message names the culprit and the remedy.
 */
public class GameLoopException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /**
   * Makes an exception with no cause.
   *
   * @param message the culprit and the remedy
   */
  public GameLoopException(String message) {
    super(message);
  }

  /**
   * Makes an exception with a cause.
   *
   * @param message the culprit and the remedy
   * @param cause the failure behind it, or null if there is none
   */
  public GameLoopException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}

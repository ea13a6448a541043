package io.gameloop;

import org.jspecify.annotations.Nullable;

/**
 * Thrown when a game is wired incorrectly or could not start, for example because its order rules
 * form a cycle or a plugin is missing. The message says what is at fault and how to fix it.
 */
public class GameLoopException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /**
   * Creates an exception with no cause.
   *
   * @param message what is at fault and how to fix it
   */
  public GameLoopException(String message) {
    super(message);
  }

  /**
   * Creates an exception with a cause.
   *
   * @param message what is at fault and how to fix it
   * @param cause the underlying failure, or null if there is none
   */
  public GameLoopException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}

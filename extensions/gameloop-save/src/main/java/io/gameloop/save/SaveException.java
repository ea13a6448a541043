package io.gameloop.save;

import io.gameloop.GameLoopException;
import org.jspecify.annotations.Nullable;

/**
 * Thrown when a game cannot be saved or restored, or a save or a recording cannot be read. The
 * message names the saveable's key and the field, where those are at fault.
 */
public class SaveException extends GameLoopException {
  private static final long serialVersionUID = 1L;

  /**
   * Creates an exception with no cause.
   *
   * @param message what is at fault and how to fix it
   */
  public SaveException(String message) {
    super(message);
  }

  /**
   * Creates an exception with a cause.
   *
   * @param message what is at fault and how to fix it
   * @param cause the underlying failure, or null if there is none
   */
  public SaveException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}

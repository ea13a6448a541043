package io.gameloop.runtime;

import io.gameloop.IGameLoopLogger;
import io.gameloop.internal.error.Platform;
import java.util.logging.Level;
import org.jspecify.annotations.Nullable;

/** Logs to {@code System.Logger}, or to {@code java.util.logging} on Android, which has none. */
final class DefaultLogger implements IGameLoopLogger {
  static final DefaultLogger INSTANCE = new DefaultLogger();

  private static final String NAME = "io.gameloop";

  private DefaultLogger() {}

  /** Looks for the logger late, so that a loop which logs nothing never starts a logging system. */
  @Override
  public void log(Level level, String message, @Nullable Throwable cause) {
    if (Platform.has("java.lang.System$Logger")) {
      SystemLogger.log(NAME, level, message, cause);
    } else {
      JulLogger.log(NAME, level, message, cause);
    }
  }
}

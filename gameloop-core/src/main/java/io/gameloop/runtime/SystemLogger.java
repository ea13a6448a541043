package io.gameloop.runtime;

import io.gameloop.IGameLoopLogger;
import org.jspecify.annotations.Nullable;

/** The default logger. {@link System.Logger} reaches any logging library without a dependency. */
final class SystemLogger implements IGameLoopLogger {
  static final SystemLogger INSTANCE = new SystemLogger();

  private SystemLogger() {}

  @Override
  public void log(Level level, String message, @Nullable Throwable cause) {
    // Looked up late, so that a loop which logs nothing never starts the logging system.
    System.getLogger("io.gameloop").log(translate(level), message, cause);
  }

  private static System.Logger.Level translate(Level level) {
    return switch (level) {
      case DEBUG -> System.Logger.Level.DEBUG;
      case WARNING -> System.Logger.Level.WARNING;
      case ERROR -> System.Logger.Level.ERROR;
    };
  }
}

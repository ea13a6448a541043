package io.gameloop.runtime;

import io.gameloop.IGameLoopLogger;
import io.gameloop.internal.error.Platform;
import org.jspecify.annotations.Nullable;

/** The only class that uses {@link System.Logger}. It is loaded only where that exists. */
@Platform.NotOnAndroid
final class SystemLogger {
  private SystemLogger() {}

  static void log(
      String name, IGameLoopLogger.Level level, String message, @Nullable Throwable cause) {
    System.Logger.Level translated =
        switch (level) {
          case DEBUG -> System.Logger.Level.DEBUG;
          case WARNING -> System.Logger.Level.WARNING;
          case ERROR -> System.Logger.Level.ERROR;
        };
    System.getLogger(name).log(translated, message, cause);
  }
}

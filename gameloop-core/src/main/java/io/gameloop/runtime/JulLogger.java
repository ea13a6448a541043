package io.gameloop.runtime;

import io.gameloop.IGameLoopLogger;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The only class that uses {@code java.util.logging}, which Android writes to Logcat. */
final class JulLogger {
  private JulLogger() {}

  static void log(
      String name, IGameLoopLogger.Level level, String message, @Nullable Throwable cause) {
    Level translated =
        switch (level) {
          case DEBUG -> Level.FINE;
          case WARNING -> Level.WARNING;
          case ERROR -> Level.SEVERE;
        };
    Logger.getLogger(name).log(translated, message, cause);
  }
}

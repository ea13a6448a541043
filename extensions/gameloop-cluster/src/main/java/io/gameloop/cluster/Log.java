package io.gameloop.cluster;

import java.lang.System.Logger.Level;
import org.jspecify.annotations.Nullable;

/** The cluster's log, which is the {@link System.Logger} named {@code io.gameloop.cluster}. */
final class Log {
  private static final System.Logger LOGGER = System.getLogger("io.gameloop.cluster");

  private Log() {}

  static void info(String message) {
    LOGGER.log(Level.INFO, message);
  }

  static void warn(String message, @Nullable Throwable cause) {
    LOGGER.log(Level.WARNING, message, cause);
  }

  static void error(String message, @Nullable Throwable cause) {
    LOGGER.log(Level.ERROR, message, cause);
  }
}

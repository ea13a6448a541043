package io.gameloop.internal.error;

import io.gameloop.IGameLoopLogger;
import io.gameloop.IGameLoopLogger.Level;
import org.jspecify.annotations.Nullable;

/** One loop's log, for any thread. It never throws, whatever the user's logger does. */
public final class Log {
  private final String loopName;
  private final IGameLoopLogger logger;
  private final boolean verbose;

  public Log(String loopName, IGameLoopLogger logger, boolean verbose) {
    this.loopName = loopName;
    this.logger = logger;
    this.verbose = verbose;
  }

  public boolean isVerbose() {
    return verbose;
  }

  public void debug(String message) {
    if (verbose) {
      write(Level.DEBUG, line(message), null);
    }
  }

  public void warn(String message) {
    write(Level.WARNING, line(message), null);
  }

  public void error(String message, Throwable cause) {
    write(Level.ERROR, line(message), cause);
  }

  /** Logs where a thread is stuck. */
  public void stuck(String message, Thread thread) {
    write(Level.ERROR, line(message) + "\n" + Text.stack(thread), null);
  }

  private String line(String message) {
    return Text.oneLine("[" + loopName + "] " + message);
  }

  private void write(Level level, String text, @Nullable Throwable cause) {
    // Logging systems close in shutdown hooks of their own, and then drop lines without a word.
    if (level != Level.DEBUG && JvmExit.isUnderWay()) {
      print(text, cause);
    }
    try {
      logger.log(level, text, cause);
    } catch (Throwable broken) {
      print(text + " (the logger threw " + broken.getClass().getName() + ")", cause);
    }
  }

  private static void print(String text, @Nullable Throwable cause) {
    System.err.println(text);
    try {
      if (cause != null) {
        cause.printStackTrace(System.err);
      }
    } catch (Throwable unprintable) {
      System.err.println("Its cause cannot be printed: " + unprintable.getClass().getName());
    }
  }
}

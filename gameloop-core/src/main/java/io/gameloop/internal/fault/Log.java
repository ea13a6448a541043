package io.gameloop.internal.fault;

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

  /** Logs where a thread is stuck. Loggers may be gone once the JVM is shutting down. */
  public void stuck(String message, Thread thread, boolean shuttingDown) {
    String text = line(message) + "\n" + Text.stack(thread);
    if (shuttingDown) {
      System.err.println(text);
    } else {
      write(Level.ERROR, text, null);
    }
  }

  private String line(String message) {
    return Text.oneLine("[" + loopName + "] " + message);
  }

  private void write(Level level, String text, @Nullable Throwable cause) {
    try {
      logger.log(level, text, cause);
    } catch (Throwable broken) {
      System.err.println(text + " (the logger threw " + broken.getClass().getName() + ")");
      printStack(cause);
    }
  }

  private static void printStack(@Nullable Throwable cause) {
    try {
      if (cause != null) {
        cause.printStackTrace(System.err);
      }
    } catch (Throwable unprintable) {
      System.err.println("Its cause cannot be printed: " + unprintable.getClass().getName());
    }
  }
}

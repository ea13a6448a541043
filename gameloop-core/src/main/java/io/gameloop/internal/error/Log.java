package io.gameloop.internal.error;

import io.gameloop.IGameLoopLogger;
import io.gameloop.IGameLoopLogger.Level;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One loop's log, for any thread. It never throws, whatever the user's logger does. */
public final class Log {
  private final String loopName;
  private final IGameLoopLogger logger;
  private final boolean verbose;

  /** The lines that wait for {@link #flush}, or null if lines are written at once. */
  private volatile @Nullable List<Line> postponed;

  private record Line(Level level, String text, @Nullable Throwable cause) {}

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

  /**
   * Keeps lines back until {@link #flush}. When the heap has run out, what is left of it must go to
   * the close: a first line may start the logging system, which takes megabytes.
   */
  synchronized void postpone() {
    if (postponed == null) {
      postponed = new ArrayList<>();
    }
  }

  /** Writes the lines that were kept back, if there are any. */
  public void flush() {
    List<Line> lines;
    synchronized (this) {
      lines = postponed;
      postponed = null;
    }
    for (int i = 0; lines != null && i < lines.size(); i++) {
      write(lines.get(i).level(), lines.get(i).text(), lines.get(i).cause());
    }
  }

  private synchronized boolean keepBack(Level level, String text, @Nullable Throwable cause) {
    return postponed != null && postponed.add(new Line(level, text, cause));
  }

  private void write(Level level, String text, @Nullable Throwable cause) {
    if (postponed != null && keepBack(level, text, cause)) {
      return;
    }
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

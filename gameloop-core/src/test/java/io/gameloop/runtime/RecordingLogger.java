package io.gameloop.runtime;

import io.gameloop.IGameLoopLogger;
import io.gameloop.IGameLoopLogger.Level;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Keeps a loop's log for a test to read. */
final class RecordingLogger implements IGameLoopLogger {
  record Line(Level level, String message, Throwable cause) {}

  private final List<Line> lines = new CopyOnWriteArrayList<>();

  @Override
  public void log(Level level, String message, Throwable cause) {
    lines.add(new Line(level, message, cause));
  }

  List<Line> lines() {
    return List.copyOf(lines);
  }

  List<String> warnings() {
    return lines.stream().filter(line -> line.level() == Level.WARNING).map(Line::message).toList();
  }

  /** Returns every message and the stack trace of its cause, as a log file would show them. */
  String text() {
    java.io.StringWriter text = new java.io.StringWriter();
    for (Line line : lines) {
      text.append(line.message()).append('\n');
      if (line.cause() != null) {
        line.cause().printStackTrace(new java.io.PrintWriter(text));
      }
    }
    return text.toString();
  }
}

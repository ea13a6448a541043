package io.gameloop.reliability;

import io.gameloop.IGameLoopLogger;
import io.gameloop.runtime.GameLoopConfig;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A logger that keeps its lines. */
final class Logbook implements IGameLoopLogger {
  private final Queue<String> lines = new ConcurrentLinkedQueue<>();

  @Override
  public void log(Level level, String message, Throwable cause) {
    lines.add(level + " " + message + (cause == null ? "" : ": " + cause));
  }

  GameLoopConfig config() {
    return GameLoopConfig.defaults().withLogger(this);
  }

  String text() {
    return String.join("\n", lines);
  }

  void await(String words) {
    Await.until("a log line with: " + words, () -> text().contains(words));
  }
}

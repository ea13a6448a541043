package io.gameloop.examples.balls.play;

import io.gameloop.examples.balls.Arena;
import java.awt.Color;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.concurrent.CompletionException;

/** A few words for the player, drawn over the field until a time by {@link System#nanoTime}. */
record Message(String text, Color color, long untilNanos) {
  private static final int MARGIN = 24;
  private static final int LINE_HEIGHT = 20;

  static Message of(String text, Color color, int seconds) {
    return new Message(text, color, System.nanoTime() + seconds * 1_000_000_000L);
  }

  /** Returns why a file could not be used. Some exceptions' own message is only the file's name. */
  static String reason(Throwable failure) {
    Throwable cause = failure.getCause();
    if (cause != null
        && (failure instanceof CompletionException || failure instanceof UncheckedIOException)) {
      return reason(cause);
    } else if (failure instanceof NoSuchFileException missing) {
      return "There is no file " + missing.getFile() + ".";
    } else if (failure instanceof AccessDeniedException denied) {
      return "Access to " + denied.getFile() + " is denied.";
    }
    return failure instanceof IOException
        ? failure.toString()
        : String.valueOf(failure.getMessage());
  }

  void draw(Pen pen) {
    if (System.nanoTime() - untilNanos > 0) {
      return;
    }
    int width = Arena.WIDTH - 2 * MARGIN;
    List<String> lines = pen.wrap(text, Pen.STRONG, width - MARGIN);
    int top = 68;
    pen.box(Pen.fade(Pen.RAISED, 0.9f), MARGIN, top, width, lines.size() * LINE_HEIGHT + 14, 10);
    for (String line : lines) {
      top += LINE_HEIGHT;
      pen.centered(line, Pen.STRONG, color, Arena.WIDTH / 2f, top + 2);
    }
  }
}

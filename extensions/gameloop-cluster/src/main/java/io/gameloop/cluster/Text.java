package io.gameloop.cluster;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import io.gameloop.GameLoopException;
import org.jspecify.annotations.Nullable;

/** Puts text that came from users into messages. */
final class Text {
  private static final int LONGEST_DESCRIPTION = 2_000;

  private Text() {}

  /** Quotes and escapes it, so that it cannot pass for another line of a log. */
  static String quote(String text) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }

  /** Describes a failure briefly enough to be sent to another node. */
  static String describe(@Nullable Throwable failure) {
    String text =
        String.valueOf(failure instanceof GameLoopException ? failure.getMessage() : failure);
    return text.length() <= LONGEST_DESCRIPTION ? text : text.substring(0, LONGEST_DESCRIPTION);
  }

  /** Returns the subject of a sentence about a room. */
  static String theRoom(String id) {
    return "The room " + quote(id);
  }
}

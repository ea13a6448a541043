package io.gameloop.save;

import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Gives many texts to one parser, since making a parser costs as much as reading a small value. The
 * parser sees a stream of values with a space after each, which ends after the present one.
 */
final class SharedParser {
  /** Jackson looks at this many bytes to tell the encoding. */
  private static final JsonText FIRST = new JsonText(new byte[] {' ', ' ', ' ', ' '});

  private final Texts texts = new Texts();

  /** A parser that is between two texts. One that has failed never comes back here. */
  private @Nullable JsonParser idle;

  /** Returns a parser whose next token is the first of a text. The caller does not close it. */
  JsonParser begin(JsonText text) throws IOException {
    JsonParser parser = idle;
    idle = null;
    if (parser == null) {
      texts.set(FIRST);
      parser = Json.FACTORY.createParser(texts);
    }
    texts.set(text);
    parser.clearCurrentToken();
    return parser;
  }

  /** Keeps the parser for the next text, unless a deserializer has read too little or too much. */
  void end(JsonParser parser) {
    if (texts.isUsedUp() && !parser.isClosed() && parser.getParsingContext().inRoot()) {
      idle = parser;
    }
  }

  private static final class Texts extends InputStream {
    private JsonText text = FIRST;
    private int position;

    void set(JsonText next) {
      text = next;
      position = 0;
    }

    boolean isUsedUp() {
      return position > text.length();
    }

    @Override
    public int read() {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] to, int offset, int room) {
      if (isUsedUp()) {
        return -1;
      }
      int count = Math.min(room, text.length() - position);
      text.copyBytes(position, to, offset, count);
      if (count < room) {
        to[offset + count++] =
            ' '; // Without it, the parser could not tell that a number has ended.
      }
      position += count;
      return count;
    }
  }
}

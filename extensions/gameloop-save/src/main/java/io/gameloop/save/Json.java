package io.gameloop.save;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;

/** The JSON dialect and the limits of both stored formats. No user's mapper has a say in them. */
final class Json {
  /** The most bytes in a save, or in one line of a recording. */
  static final int MOST_BYTES = 256 << 20;

  static final String MOST_BYTES_TEXT = "256 MiB";
  static final int DEEPEST = 500;
  private static final int LONGEST_QUOTE = 200;

  static final JsonFactory FACTORY =
      new JsonFactoryBuilder()
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(DEEPEST)
                  .maxStringLength(MOST_BYTES)
                  .maxNameLength(MOST_BYTES)
                  .build())
          .streamWriteConstraints(StreamWriteConstraints.builder().maxNestingDepth(DEEPEST).build())
          // The JDK's own digits for a float changed in release 19. These are the same everywhere.
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
          .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .rootValueSeparator((String) null)
          .build();

  /** Writes some JSON. */
  interface Content {
    void writeTo(JsonGenerator out) throws IOException;
  }

  private Json() {}

  /** Returns the content as UTF-8. */
  static byte[] toBytes(Content content) {
    JsonBuffer bytes = new JsonBuffer();
    try (JsonGenerator out = FACTORY.createGenerator(bytes)) {
      content.writeTo(out);
    } catch (IOException failure) {
      throw new SaveException("The JSON cannot be written: " + failure.getMessage(), failure);
    }
    return bytes.take();
  }

  /** Quotes text from a game or a file for a message, and cuts it short if it is long. */
  static String quote(String text) {
    return '"' + shorten(text) + '"';
  }

  static String shorten(String text) {
    return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...";
  }

  /** Returns one step of a JSON pointer. */
  static String pointerStep(String name) {
    return "/" + name.replace("~", "~0").replace("/", "~1");
  }
}

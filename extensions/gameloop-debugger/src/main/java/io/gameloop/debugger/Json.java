package io.gameloop.debugger;

import java.time.Duration;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes one JSON object. A library for this would be the debugger's only dependency. */
final class Json {
  private static final int LONGEST_TEXT = 20_000;

  private final StringBuilder fields = new StringBuilder();

  /**
   * Adds a field. A duration becomes milliseconds, an empty optional null, and a stream or
   * collection an array; what is no number, boolean or object becomes text.
   */
  Json put(String name, Object value) {
    fields.append(fields.isEmpty() ? "" : ",");
    writeText(name);
    fields.append(':');
    write(value);
    return this;
  }

  private void write(@Nullable Object value) {
    if (value == null
        || value instanceof Number
        || value instanceof Boolean
        || value instanceof Json) {
      fields.append(value);
    } else if (value instanceof Optional<?> optional) {
      write(optional.orElse(null));
    } else if (value instanceof Duration duration) {
      write(duration.toNanos() / 1e6);
    } else if (value instanceof Stream<?> items) {
      write(items.toList());
    } else if (value instanceof Collection<?> items) {
      writeArray(items);
    } else {
      writeText(value.toString());
    }
  }

  private void writeArray(Collection<?> items) {
    String separator = "";
    fields.append('[');
    for (Object item : items) {
      fields.append(separator);
      write(item);
      separator = ",";
    }
    fields.append(']');
  }

  private void writeText(String text) {
    fields.append('"');
    for (int i = 0; i < Math.min(text.length(), LONGEST_TEXT); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c == '"' || c == '\\' || Character.isSurrogate(c)) {
        fields.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else {
        fields.append(c);
      }
    }
    fields.append(text.length() > LONGEST_TEXT ? "…\"" : "\"");
  }

  @Override
  public String toString() {
    return "{" + fields + "}";
  }
}

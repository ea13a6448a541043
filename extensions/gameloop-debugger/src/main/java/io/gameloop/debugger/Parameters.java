package io.gameloop.debugger;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields of a query or a form. A bad one is refused, by name. */
final class Parameters {
  private final Map<String, String> values = new HashMap<>();

  private Parameters() {}

  static Parameters parse(@Nullable String encoded) {
    Parameters parameters = new Parameters();
    for (String field : encoded == null ? new String[0] : encoded.split("&", -1)) {
      String[] parts = field.split("=", 2);
      try {
        parameters.values.put(
            URLDecoder.decode(parts[0], UTF_8),
            parts.length == 1 ? "" : URLDecoder.decode(parts[1], UTF_8));
      } catch (IllegalArgumentException malformed) {
        throw new Refusal(400, "The field \"" + field + "\" is not URL-encoded.");
      }
    }
    return parameters;
  }

  String text(String name, String otherwise) {
    return values.getOrDefault(name, otherwise);
  }

  String text(String name) {
    String value = text(name, "");
    if (value.isBlank()) {
      throw bad(name, "given");
    }
    return value;
  }

  /** A missing one is the least. */
  int wholeNumber(String name, int least, int most) {
    String value = text(name, Integer.toString(least));
    long number = value.matches("\\d{1,10}") ? Long.parseLong(value) : -1;
    if (number < least || number > most) {
      throw bad(name, "a whole number from " + least + " to " + most);
    }
    return (int) number;
  }

  long frameNumber(String name) {
    String value = text(name, "");
    if (!value.matches("[1-9]\\d{0,17}")) {
      throw bad(name, "the number of a frame, from 1");
    }
    return Long.parseLong(value);
  }

  float number(String name, int most) {
    String value = text(name, "");
    float number =
        value.matches("(\\d+(\\.\\d*)?|\\.\\d+)([eE]-?\\d+)?") ? Float.parseFloat(value) : -1;
    if (number < 0 || number > most) {
      throw bad(name, "a number from 0 to " + most);
    }
    return number;
  }

  boolean flag(String name) {
    return switch (text(name, "")) {
      case "true" -> true;
      case "false" -> false;
      default -> throw bad(name, "true or false");
    };
  }

  <E extends Enum<E>> E choice(String name, E otherwise) {
    String value = text(name, otherwise.name());
    List<E> choices = List.of(otherwise.getDeclaringClass().getEnumConstants());
    return choices.stream()
        .filter(choice -> choice.name().equalsIgnoreCase(value))
        .findFirst()
        .orElseThrow(() -> bad(name, "one of " + choices));
  }

  private Refusal bad(String name, String expected) {
    return new Refusal(400, name + " must be " + expected + ", but is \"" + text(name, "") + "\".");
  }
}

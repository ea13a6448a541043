package io.gameloop.save;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object of a stored format, whose fields may come in any order. The fields named {@code
 * state} and {@code value} hold a game's own data, and {@code save} a save within a recording.
 * Those stay text.
 *
 * <p>Each getter throws a {@link SaveException} with the field's pointer if the field is missing or
 * of another kind.
 */
final class Fields {
  /** Stands for JSON's null, which no field of a format may be. */
  private static final Object NULL = new Object();

  /** No object of either format has nearly this many, and they are searched one by one. */
  private static final int MOST_FIELDS = 64;

  private final @Nullable Fields parent;
  private final String nameInParent;
  private final int indexInParent;
  private Object[] namesAndValues = new Object[8];
  private int size;

  /** A bit for each field that has been asked for. */
  private long asked;

  private Fields(@Nullable Fields parent, String nameInParent, int indexInParent) {
    this.parent = parent;
    this.nameInParent = nameInParent;
    this.indexInParent = indexInParent;
  }

  /** Returns the object that the bytes hold, or null if they begin with anything else. */
  static @Nullable Fields parse(byte[] bytes) throws IOException {
    try (JsonParser in = Json.FACTORY.createParser(bytes)) {
      if (in.nextToken() != JsonToken.START_OBJECT) {
        return null;
      }
      Fields fields = new Fields(null, "", -1).read(in, bytes, new RepeatedFields());
      if (in.nextToken() != null) {
        throw new JsonParseException(in, "More text follows the closing brace");
      }
      return fields;
    }
  }

  private Fields read(JsonParser in, byte[] bytes, RepeatedFields names) throws IOException {
    for (String name = names.next(in); name != null; name = names.next(in)) {
      in.nextToken();
      boolean opaque = name.equals("state") || name.equals("value") || name.equals("save");
      Object value = opaque ? readText(in, bytes, names) : readValue(in, bytes, names, name, -1);
      if (size < MOST_FIELDS) { // Those before it include an unknown one, which is refused.
        if (2 * size == namesAndValues.length) {
          namesAndValues = Arrays.copyOf(namesAndValues, 4 * size);
        }
        namesAndValues[2 * size] = name;
        namesAndValues[2 * size++ + 1] = value;
      }
    }
    return this;
  }

  private Object readValue(
      JsonParser in, byte[] bytes, RepeatedFields names, String name, int index)
      throws IOException {
    return switch (in.currentToken()) {
      case START_OBJECT -> new Fields(this, name, index).read(in, bytes, names.enter());
      case START_ARRAY -> {
        List<Object> items = new ArrayList<>();
        while (in.nextToken() != JsonToken.END_ARRAY) {
          items.add(readValue(in, bytes, names, name, items.size()));
        }
        yield items;
      }
      case VALUE_STRING -> in.getText();
      case VALUE_NUMBER_INT -> in.getNumberValue();
      case VALUE_NUMBER_FLOAT -> in.getFloatValue(); // Only time scales have fractions.
      case VALUE_TRUE, VALUE_FALSE -> in.getBooleanValue();
      default -> NULL;
    };
  }

  private static JsonText readText(JsonParser in, byte[] bytes, RepeatedFields names)
      throws IOException {
    int start = (int) in.currentTokenLocation().getByteOffset();
    if (start < 0) { // Jackson is reading UTF-16 or UTF-32, and counts characters.
      ByteArrayOutputStream copy = new ByteArrayOutputStream();
      try (JsonGenerator out = Json.FACTORY.createGenerator(copy)) {
        JsonText.copy(in, out, IntUnaryOperator.identity());
      }
      JsonText text = new JsonText(copy.toByteArray());
      try (JsonParser again = text.parser()) {
        again.nextToken();
        names.skipValue(again);
      }
      return text;
    }
    names.skipValue(in);
    in.finishToken();
    return new JsonText(bytes, start, (int) in.currentLocation().getByteOffset() - start);
  }

  /** Returns a field's value whatever its kind, or null if there is no such field. */
  @Nullable Object find(String name) {
    for (int i = 0; i < size; i++) {
      if (name.equals(namesAndValues[2 * i])) {
        asked |= 1L << i;
        return namesAndValues[2 * i + 1];
      }
    }
    return null;
  }

  boolean has(String name) {
    return find(name) != null;
  }

  private <T> T get(String name, Class<T> type, String expected) {
    Object value = find(name);
    if (!type.isInstance(value)) {
      throw invalid(name, value == null ? "is missing" : "must be " + expected);
    }
    return type.cast(value);
  }

  String string(String name) {
    return get(name, String.class, "a string");
  }

  boolean flag(String name) {
    return get(name, Boolean.class, "true or false");
  }

  int integer(String name) {
    return get(name, Integer.class, "a whole number of 32 bits");
  }

  long number(String name) {
    return find(name) instanceof Integer small
        ? small.longValue()
        : get(name, Long.class, "a whole number of 64 bits");
  }

  long number(String name, long ifMissing) {
    return has(name) ? number(name) : ifMissing;
  }

  /** Returns a whole number that is not negative. */
  long count(String name) {
    long count = number(name);
    if (count < 0) {
      throw invalid(name, "must not be negative");
    }
    return count;
  }

  float scale(String name) {
    float scale = get(name, Number.class, "a number").floatValue();
    if (scale < 0 || Float.isInfinite(scale)) {
      throw invalid(name, "must be finite and not negative");
    }
    return scale;
  }

  JsonText text(String name) {
    return get(name, JsonText.class, "JSON");
  }

  <E extends Enum<E>> E constant(String name, StoredNames<E> names) {
    E constant = names.find(string(name));
    if (constant == null) {
      throw invalid(name, "must be one of " + names);
    }
    return constant;
  }

  /** Converts a field that is an object. */
  <T> T object(String name, Function<Fields, T> convert) {
    return get(name, Fields.class, "an object").as(convert);
  }

  /** Converts a field that is an array of objects. */
  <T> List<T> objects(String name, Function<Fields, T> convert) {
    List<T> converted = new ArrayList<>();
    for (Fields item : items(name, Fields.class, "an array of objects")) {
      converted.add(item.as(convert));
    }
    return converted;
  }

  List<String> strings(String name) {
    return List.copyOf(items(name, String.class, "an array of strings"));
  }

  @SuppressWarnings("unchecked") // Each item has been checked.
  private <T> List<T> items(String name, Class<T> type, String expected) {
    List<?> items = get(name, List.class, expected);
    for (Object item : items) {
      if (!type.isInstance(item)) {
        throw invalid(name, "must be " + expected);
      }
    }
    return (List<T>) items;
  }

  /** Converts this object, and refuses any field that the conversion did not ask for. */
  <T> T as(Function<Fields, T> convert) {
    T converted;
    try {
      converted = convert.apply(this);
    } catch (IllegalArgumentException failure) {
      throw new SaveException("In " + pointer() + " of the file, " + failure.getMessage(), failure);
    }
    int first = Long.numberOfTrailingZeros(~asked);
    if (first < size) {
      throw invalid((String) namesAndValues[2 * first], "is not part of the format");
    }
    return converted;
  }

  SaveException invalid(String name, String problem) {
    return new SaveException(
        "The field "
            + Json.shorten(pointer() + Json.pointerStep(name))
            + " of the file "
            + problem
            + ".");
  }

  private String pointer() {
    return parent == null
        ? ""
        : parent.pointer()
            + Json.pointerStep(nameInParent)
            + (indexInParent < 0 ? "" : "/" + indexInParent);
  }
}

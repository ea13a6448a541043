package io.gameloop.save;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a field that comes twice in one object. Jackson's own check makes a hash set for each
 * object with three fields, which takes nearly as long as parsing that object.
 */
final class RepeatedFields {
  private static final int MOST_SEARCHED = 16;

  private final String[] few = new String[MOST_SEARCHED];
  private int count;
  private @Nullable Set<String> many;
  private @Nullable RepeatedFields inner;

  /** Begins an object within this one, and returns its check. */
  RepeatedFields enter() {
    if (inner == null) {
      inner = new RepeatedFields();
    }
    inner.count = 0;
    inner.many = null;
    return inner;
  }

  /** Returns the name of this object's next field, or null at its end. */
  @Nullable String next(JsonParser in) throws IOException {
    String name = in.nextFieldName();
    if (name != null && !add(name)) {
      throw new JsonParseException(in, "Duplicate field '" + name + "'");
    }
    return name;
  }

  private boolean add(String name) {
    if (count == few.length) {
      many = many != null ? many : new HashSet<>(Arrays.asList(few));
      return many.add(name);
    }
    for (int i = 0; i < count; i++) {
      if (few[i].hashCode() == name.hashCode() && few[i].equals(name)) {
        return false;
      }
    }
    few[count++] = name;
    return true;
  }

  /** Passes over the value that a parser has reached within this object, and checks all of it. */
  void skipValue(JsonParser in) throws IOException {
    if (in.currentToken() == JsonToken.START_OBJECT) {
      for (RepeatedFields object = enter(); object.next(in) != null; ) {
        in.nextToken();
        object.skipValue(in);
      }
    } else if (in.currentToken() == JsonToken.START_ARRAY) {
      while (in.nextToken() != JsonToken.END_ARRAY) {
        skipValue(in);
      }
    }
  }
}

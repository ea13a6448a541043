package io.gameloop.save;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The names that an enum's constants have in files. They are spelled out, so that renaming a
 * constant cannot change a format.
 */
final class StoredNames<E extends Enum<E>> {
  private final Map<String, E> constants = new LinkedHashMap<>();
  private final Function<E, String> names;

  StoredNames(E[] all, Function<E, String> names) {
    this.names = names;
    for (E constant : all) {
      constants.put(names.apply(constant), constant);
    }
  }

  String of(E constant) {
    return names.apply(constant);
  }

  @Nullable E find(String name) {
    return constants.get(name);
  }

  @Override
  public String toString() {
    return String.join(", ", constants.keySet());
  }
}

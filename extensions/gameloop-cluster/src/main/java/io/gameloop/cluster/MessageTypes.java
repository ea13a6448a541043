package io.gameloop.cluster;

import com.fasterxml.jackson.annotation.JsonTypeName;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The types that may pass between nodes, by the names that they have on the wire. Immutable. */
final class MessageTypes {
  static final MessageTypes NONE = new MessageTypes(Map.of());

  private final Map<String, Class<?>> byName;
  private final Map<Class<?>, String> names = new HashMap<>();

  private MessageTypes(Map<String, Class<?>> byName) {
    this.byName = byName;
    byName.forEach((name, type) -> names.put(type, name));
  }

  MessageTypes with(List<Class<?>> types) {
    Map<String, Class<?>> all = new HashMap<>(byName);
    types.forEach(type -> add(type, all));
    return new MessageTypes(all);
  }

  private static void add(Class<?> type, Map<String, Class<?>> all) {
    boolean concrete = type.isEnum() || !Modifier.isAbstract(type.getModifiers());
    if (type.isSealed() && !type.isEnum()) {
      List.of(type.getPermittedSubclasses()).forEach(subtype -> add(subtype, all));
    } else if (!concrete) {
      throw new IllegalArgumentException(
          type.getTypeName()
              + " cannot be listed as a message, since it is neither a concrete class nor sealed."
              + " Seal it, or list its subtypes.");
    }
    if (concrete) {
      JsonTypeName given = type.getAnnotation(JsonTypeName.class);
      String name = given == null || given.value().isEmpty() ? type.getSimpleName() : given.value();
      Class<?> other = all.put(name, type);
      if (other != null && other != type) {
        throw new IllegalArgumentException(
            String.format(
                "The message types %s and %s are both named %s. Give one a @JsonTypeName.",
                other.getName(), type.getName(), Text.quote(name)));
      }
    }
  }

  /** Returns the name of a message's type, or null if that is not listed. */
  @Nullable String nameOf(Object message) {
    return names.get(
        message instanceof Enum<?> constant ? constant.getDeclaringClass() : message.getClass());
  }

  @Nullable Class<?> named(String name) {
    return byName.get(name);
  }

  /** Returns the names of the listed types that are of a type. */
  Set<String> namesOfSubtypes(Class<?> type) {
    return byName.entrySet().stream()
        .filter(entry -> type.isAssignableFrom(entry.getValue()))
        .map(Map.Entry::getKey)
        .collect(Collectors.toUnmodifiableSet());
  }
}

package io.gameloop.save;

import com.fasterxml.jackson.annotation.JsonTypeName;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The types that a file may name. A name is only ever looked up here, and never loaded. */
final class TypeNames {
  /** Android has this method only from API 33. Without it, sealed subtypes must be listed. */
  private static final @Nullable Method PERMITTED_SUBCLASSES = findPermittedSubclasses();

  private final Map<String, Set<Class<?>>> types = new HashMap<>();

  TypeNames(Set<Class<?>> received, Set<Class<?>> listed) {
    received.forEach(this::add);
    listed.forEach(this::add);
  }

  private void add(Class<?> type) {
    // No value has an interface as its class, so one cannot clash with a class of the same name.
    if (type.isInterface()
        || types.computeIfAbsent(nameOf(type), name -> new LinkedHashSet<>()).add(type)) {
      for (Class<?> subtype : sealedSubtypes(type)) {
        add(subtype);
      }
    }
  }

  /** Returns the type under which a command or an event is stored. */
  static Class<?> typeOf(Object value) {
    return value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
  }

  static String nameOf(Class<?> type) {
    JsonTypeName given = type.getAnnotation(JsonTypeName.class);
    return given == null || given.value().isEmpty() ? type.getSimpleName() : given.value();
  }

  /**
   * Returns the type with a name, or null if there is none.
   *
   * @throws SaveException if there are several
   */
  @Nullable Class<?> find(String name) {
    Set<Class<?>> found = types.get(name);
    if (found != null && found.size() > 1) {
      throw new SaveException(
          "The name "
              + Json.quote(name)
              + " stands for "
              + found.stream().map(Class::getName).sorted().collect(Collectors.joining(" and "))
              + ". Give one of them another with @JsonTypeName.");
    }
    return found == null ? null : found.iterator().next();
  }

  static String notListed(String what) {
    return what
        + " is not a type that one of the loop's handlers takes, nor a sealed subtype of one. Give"
        + " it to SaveFormat.withCommands.";
  }

  private static Class<?>[] sealedSubtypes(Class<?> type) {
    try {
      Object subtypes = PERMITTED_SUBCLASSES == null ? null : PERMITTED_SUBCLASSES.invoke(type);
      return subtypes == null ? new Class<?>[0] : (Class<?>[]) subtypes;
    } catch (ReflectiveOperationException failure) {
      throw new SaveException("The subtypes of " + type.getName() + " cannot be listed.", failure);
    }
  }

  private static @Nullable Method findPermittedSubclasses() {
    try {
      return Class.class.getMethod("getPermittedSubclasses");
    } catch (NoSuchMethodException absent) {
      return null;
    }
  }
}

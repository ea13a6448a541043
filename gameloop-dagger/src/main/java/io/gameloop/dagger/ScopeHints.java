package io.gameloop.dagger;

import dagger.Reusable;
import io.gameloop.GameSystem;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.util.stream.Stream;

/** What a class says of its own scope. Dagger keeps no record of a binding's at run time. */
final class ScopeHints {
  private ScopeHints() {}

  static boolean hasScope(Class<?> type) {
    for (Annotation annotation : type.getDeclaredAnnotations()) {
      if (!(annotation instanceof Reusable) && hasStandard(annotation.annotationType(), "Scope")) {
        return true;
      }
    }
    return false;
  }

  /** Whether Dagger, left to itself, would build this system anew for each who asks. */
  static boolean looksUnscopedSystem(Class<?> type) {
    GameSystem system = type.getAnnotation(GameSystem.class);
    return system != null
        && system.autoRegister()
        && !hasScope(type)
        && Stream.of(type.getDeclaredConstructors()).anyMatch(c -> hasStandard(c, "Inject"));
  }

  /** By name, because Dagger takes both jakarta.inject and javax.inject. */
  private static boolean hasStandard(AnnotatedElement element, String simpleName) {
    return Stream.of(element.getDeclaredAnnotations())
        .map(annotation -> annotation.annotationType().getName())
        .anyMatch(
            name ->
                name.equals("jakarta.inject." + simpleName)
                    || name.equals("javax.inject." + simpleName));
  }
}

package io.gameloop.guice;

import com.google.inject.ConfigurationException;
import com.google.inject.ImplementedBy;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.ProvidedBy;
import com.google.inject.Scope;
import com.google.inject.Scopes;
import com.google.inject.TypeLiteral;
import com.google.inject.spi.InjectionPoint;
import java.lang.annotation.Annotation;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Asks an injector for what it may not have. */
final class Lookup {
  private Lookup() {}

  /** Makes no just-in-time binding. */
  static <T> Optional<T> bound(Injector injector, Key<T> key) {
    return Optional.ofNullable(injector.getExistingBinding(key))
        .map(binding -> binding.getProvider().get());
  }

  /** Also builds a class that is written for injection, but not any class that Guice could. */
  static <T> Optional<T> injectable(Injector injector, Class<T> type) {
    Key<T> key = Key.get(type);
    if (injector.getExistingBinding(key) == null && !isWrittenForInjection(injector, type)) {
      return Optional.empty();
    }
    try {
      return Optional.ofNullable(injector.getInstance(key));
    } catch (ConfigurationException notBindable) {
      return Optional.empty();
    }
  }

  /** Guice is asked what the annotations mean, because only Guice 6 reads {@code javax.inject}. */
  private static boolean isWrittenForInjection(Injector injector, Class<?> type) {
    return type.isAnnotationPresent(ImplementedBy.class)
        || type.isAnnotationPresent(ProvidedBy.class)
        || hasSingletonAnnotation(injector, type)
        || hasInjectConstructor(type);
  }

  private static boolean hasSingletonAnnotation(Injector injector, Class<?> type) {
    Injector parent = injector.getParent();
    if (parent != null) {
      // Guice binds its singleton annotations in the root injector only.
      return hasSingletonAnnotation(parent, type);
    }
    Map<Class<? extends Annotation>, Scope> scopes = injector.getScopeBindings();
    return Stream.of(type.getAnnotations())
        .anyMatch(annotation -> Scopes.SINGLETON.equals(scopes.get(annotation.annotationType())));
  }

  private static boolean hasInjectConstructor(Class<?> type) {
    try {
      InjectionPoint.forConstructorOf(TypeLiteral.get(type), /* atInjectRequired= */ true);
      return true;
    } catch (ConfigurationException none) {
      return false;
    }
  }
}

package io.gameloop.guice;

import com.google.inject.ConfigurationException;
import com.google.inject.ImplementedBy;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.ProvidedBy;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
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
    if (injector.getExistingBinding(key) == null && !isWrittenForInjection(type)) {
      return Optional.empty();
    }
    try {
      return Optional.ofNullable(injector.getInstance(key));
    } catch (ConfigurationException notBindable) {
      return Optional.empty();
    }
  }

  private static boolean isWrittenForInjection(Class<?> type) {
    return Stream.of(
                Singleton.class,
                com.google.inject.Singleton.class,
                ImplementedBy.class,
                ProvidedBy.class)
            .anyMatch(type::isAnnotationPresent)
        || Stream.of(type.getDeclaredConstructors())
            .anyMatch(
                constructor ->
                    constructor.isAnnotationPresent(Inject.class)
                        || constructor.isAnnotationPresent(com.google.inject.Inject.class));
  }
}

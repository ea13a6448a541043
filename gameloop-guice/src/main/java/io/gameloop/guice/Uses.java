package io.gameloop.guice;

import com.google.inject.Binding;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.spi.HasDependencies;
import com.google.inject.spi.LinkedKeyBinding;
import jakarta.inject.Provider;
import java.lang.reflect.ParameterizedType;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells a binding that stands for an object from one that only serves another binding. */
final class Uses {
  private final Injector injector;
  private final Collection<Binding<?>> bindings;
  private final Multibindings multibindings;
  private final Set<Key<?>> behindSingletons = new HashSet<>();
  private final Set<Key<?>> behindOverridden = new HashSet<>();
  private final Set<Key<?>> behindOthers = new HashSet<>();

  // Listing dependencies is the costly part, and most injectors never need it.
  private @Nullable Set<Key<?>> injected;

  Uses(
      Injector injector,
      Collection<Binding<?>> bindings,
      List<Target> targets,
      Multibindings multibindings) {
    this.injector = injector;
    this.bindings = bindings;
    this.multibindings = multibindings;
    for (Target target : targets) {
      for (int i = 1; i < target.chain().size(); i++) {
        Key<?> link = target.chain().get(i).getKey();
        (multibindings.isOverridden(target.key()) ? behindOverridden : behindOthers).add(link);
        if (target.isSingleton()) {
          behindSingletons.add(link);
        }
      }
    }
  }

  /** The keys that a binding has injected, with any {@code Provider} unwrapped. */
  static Stream<Key<?>> dependenciesOf(Binding<?> binding) {
    return binding instanceof HasDependencies dependent
        ? dependent.getDependencies().stream().map(dependency -> provided(dependency.getKey()))
        : Stream.empty();
  }

  /** As {@code Impl} is in {@code bind(I).to(Impl).in(Singleton)}, if nothing else injects it. */
  boolean isOnlyARecipe(Target target) {
    return behindSingletons.contains(target.key()) && !isInjected(target.key());
  }

  /** A link yields the same singleton, and under requireExplicitBindings only the link may. */
  boolean isReachedByALink(Target target) {
    return behindOthers.contains(target.key()) && !injector.getBindings().containsKey(target.key());
  }

  /** An {@code OptionalBinder}'s default that lost, or the class that only it brought in. */
  boolean isOnlyAnOverriddenDefault(Target target) {
    Key<?> key = target.key();
    return multibindings.isOverridden(key)
        || (behindOverridden.contains(key)
            && !behindOthers.contains(key)
            && !injector.getBindings().containsKey(key)
            && !isInjected(key));
  }

  private boolean isInjected(Key<?> key) {
    if (injected == null) {
      injected =
          bindings.stream()
              .filter(binding -> !(binding instanceof LinkedKeyBinding))
              .flatMap(Uses::dependenciesOf)
              .collect(Collectors.toSet());
    }
    return injected.contains(key);
  }

  private static Key<?> provided(Key<?> key) {
    Class<?> raw = key.getTypeLiteral().getRawType();
    return (raw == Provider.class || raw == com.google.inject.Provider.class)
            && key.getTypeLiteral().getType() instanceof ParameterizedType type
        ? key.ofType(type.getActualTypeArguments()[0])
        : key;
  }
}

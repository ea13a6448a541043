package io.gameloop.guice;

import com.google.inject.Binding;
import com.google.inject.Injector;
import com.google.inject.spi.ExposedBinding;
import io.gameloop.inject.Discovery;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.Set;

/** Warns of the singleton elements and plugins that private modules keep to themselves. */
final class PrivateBindings {
  private final Set<Injector> injectors = new LinkedHashSet<>();
  private final Set<Binding<?>> exposed = Collections.newSetFromMap(new IdentityHashMap<>());

  /** A private module can be reached only through something that it exposes. */
  void inspect(Target target) {
    for (Binding<?> link : target.chain()) {
      if (link instanceof ExposedBinding<?> door) {
        injectors.add(door.getPrivateElements().getInjector());
        exposed.add(target.end());
      }
    }
  }

  /** Returns the classes that it warned of. */
  Set<Class<?>> warn(Discovery found) {
    Set<Class<?>> warned = new HashSet<>();
    for (Injector injector : injectors) {
      for (Binding<?> binding : injector.getAllBindings().values()) {
        Target target = Target.of(injector, binding);
        if (target.isWanted()
            && target.isSingleton()
            && !exposed.contains(target.end())
            && !target.isSingletonOf(injector.getParent())
            && warned.add(target.type())) {
          found.warn(
              target.type().getName()
                  + " is a singleton that is not registered with the loop, because its"
                  + " PrivateModule does not expose it. Expose "
                  + target.key().getTypeLiteral()
                  + ".");
        }
      }
    }
    return warned;
  }
}

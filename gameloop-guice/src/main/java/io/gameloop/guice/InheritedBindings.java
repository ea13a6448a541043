package io.gameloop.guice;

import static java.util.Objects.requireNonNull;

import com.google.inject.Binding;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.spi.ExposedBinding;
import com.google.inject.spi.LinkedKeyBinding;
import io.gameloop.inject.Discovery;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Checks what a child injector takes from its parents. Guice moves a just-in-time binding up as far
 * as it can, where no starter may ever look and where siblings share it.
 */
final class InheritedBindings {
  private final Injector child;
  private final Injector parent;
  private final Discovery found;
  private final Predicate<Key<?>> isTickedAbove;
  private final Set<Key<?>> seen = new HashSet<>();
  private final Set<Class<?>> warnedOf = new HashSet<>();
  private final Deque<Binding<?>> pending = new ArrayDeque<>();

  InheritedBindings(Injector child, Discovery found, Predicate<Key<?>> isTickedAbove) {
    this.child = child;
    this.parent = requireNonNull(child.getParent());
    this.found = found;
    this.isTickedAbove = isTickedAbove;
  }

  void check(Map<Key<?>, Binding<?>> own, Predicate<Key<?>> isUnused) {
    own.values().stream().filter(binding -> !isUnused.test(binding.getKey())).forEach(pending::add);
    while (!pending.isEmpty()) {
      Binding<?> user = pending.remove();
      if (user instanceof ExposedBinding) {
        Target.of(child, user).chain().stream()
            .filter(link -> !(link instanceof ExposedBinding))
            .forEach(pending::add);
      }
      Uses.dependenciesOf(user)
          .filter(key -> !own.containsKey(key))
          .forEach(key -> inspect(key, user));
    }
  }

  private void inspect(Key<?> key, Binding<?> user) {
    Binding<?> binding = parent.getExistingBinding(key);
    if (binding == null) {
      return;
    }
    boolean movedUp = !isExplicitAbove(key);
    if (movedUp && seen.add(key)) {
      pending.add(binding);
    }
    Target target = Target.of(parent, binding);
    if (!target.isWanted()) {
      return;
    }
    if (!target.isSingleton()) {
      // The walk has judged the child's own links.
      if (movedUp && !(user instanceof LinkedKeyBinding)) {
        found.notSingleton(
            "", target.type(), target.onMethod(), "List it in the child's systems(...)");
      }
    } else if (movedUp && !isTickedAbove.test(key)) {
      found.refuse(
          target.type(),
          "is a just-in-time singleton that Guice moved up to a parent injector, where it would"
              + " never tick and where all children would share it",
          "List it in the child's GameLoopModule.systems(...), or bind it in the parent if it is"
              + " meant to be shared");
    } else if (isSharedThroughALink(target, user)
        && !isTickedAbove.test(key)
        && warnedOf.add(target.type())) {
      found.warn(
          target.type().getName()
              + " is a singleton that a linked binding leads to in a parent injector, so it never"
              + " ticks and all children share it. Move the class and the link to the child's"
              + " modules, with the class in GameLoopModule.systems(...). If it is meant to be"
              + " shared, bind both in the parent.");
    }
  }

  /** A link does not show where its class is built, unless the parent binds both explicitly. */
  private boolean isSharedThroughALink(Target target, Binding<?> user) {
    return user instanceof LinkedKeyBinding || !isExplicitAbove(target.end().getKey());
  }

  private boolean isExplicitAbove(Key<?> key) {
    for (Injector at = parent; at != null; at = at.getParent()) {
      if (at.getBindings().containsKey(key)) {
        return true;
      }
    }
    return false;
  }
}

package io.gameloop.inject;

import io.gameloop.GameSystem;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * An object that a container has handed over.
 *
 * @param instance what is called
 * @param target what stands behind a proxy, or else the instance
 */
record Singleton(
    String bindingName,
    Object instance,
    Object target,
    Class<?> realType,
    @Nullable GameSystem onFactoryMethod) {

  /** The same under every container and every order of binding. */
  static final Comparator<Singleton> TIE_ORDER =
      Comparator.comparing((Singleton found) -> found.realType.getName())
          .thenComparing(Singleton::bindingName);

  /** Merges two bindings of one object, whichever came first. */
  Singleton mergedWith(Singleton other) {
    boolean isFirst = bindingName.compareTo(other.bindingName) <= 0;
    Singleton first = isFirst ? this : other;
    Singleton second = isFirst ? other : this;
    Singleton front = second.isProxy() && !first.isProxy() ? second : first;
    return new Singleton(
        first.bindingName,
        front.instance,
        front.target,
        front.realType,
        first.onFactoryMethod != null ? first.onFactoryMethod : second.onFactoryMethod);
  }

  @SuppressWarnings("ReferenceEquality") // A proxy may claim to equal its target.
  boolean isProxy() {
    return instance != target;
  }
}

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
    @Nullable GameSystem onFactoryMethod,
    String writtenName) {

  private static final String LAMBDA = "$$Lambda";

  /** The same under every container and every order of binding. */
  static final Comparator<Singleton> TIE_ORDER =
      (a, b) -> {
        int byClass = a.writtenName.compareTo(b.writtenName);
        int byBinding = byClass != 0 ? byClass : a.bindingName.compareTo(b.bindingName);
        return byBinding != 0 ? byBinding : a.realType.getName().compareTo(b.realType.getName());
      };

  Singleton(
      String bindingName,
      Object instance,
      Object target,
      Class<?> realType,
      @Nullable GameSystem onFactoryMethod) {
    this(bindingName, instance, target, realType, onFactoryMethod, writtenNameOf(realType));
  }

  /** A lambda's class is numbered in order of first use, which is the order of binding. */
  private static String writtenNameOf(Class<?> realType) {
    String name = realType.getName();
    int lambda = realType.isSynthetic() ? name.indexOf(LAMBDA) : -1;
    return lambda < 0 ? name : name.substring(0, lambda + LAMBDA.length());
  }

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

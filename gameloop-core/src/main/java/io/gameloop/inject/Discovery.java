package io.gameloop.inject;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopException;
import io.gameloop.GameSystem;
import io.gameloop.IGameElement;
import io.gameloop.engine.IGamePlugin;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Takes what a container holds, during {@link IGameContainer#discover} and on its thread. The order
 * of the calls matters only between objects of one class and one binding name. After that call its
 * methods throw {@code IllegalStateException}.
 *
 * <p>Wherever a factory method's {@link GameSystem} is given, it wins over the class's.
 */
public final class Discovery {
  private final IdentityHashMap<Object, Singleton> byTarget = new IdentityHashMap<>();
  private final List<Object> targets = new ArrayList<>();
  private final IdentityHashMap<Object, Object> targetsOfProxies = new IdentityHashMap<>();
  private final Set<String> refusals = new TreeSet<>();
  private final Consumer<String> warnings;
  private boolean finished;

  Discovery(Consumer<String> warnings) {
    this.warnings = warnings;
  }

  /**
   * Says whether a singleton is worth building in order to hand it over.
   *
   * @param type the binding's type
   * @param onFactoryMethod the annotation on the method that makes it, or null
   * @return true for a plugin, and for an element unless it has {@code autoRegister = false}
   */
  public static boolean wants(Class<?> type, @Nullable GameSystem onFactoryMethod) {
    return IGamePlugin.class.isAssignableFrom(requireNonNull(type, "type"))
        || (IGameElement.class.isAssignableFrom(type) && !optsOut(type, onFactoryMethod));
  }

  /**
   * Hands over a singleton. An element is registered and a plugin installed; anything else is left
   * alone, unless it has {@code @GameSystem}, which fails the start. An object handed over under
   * several bindings counts once.
   *
   * @param bindingName breaks ties between objects of one class; empty if it has none
   * @param instance the object
   */
  public void singleton(String bindingName, Object instance) {
    singleton(bindingName, instance, requireNonNull(instance, "instance").getClass(), null);
  }

  /**
   * Hands over a singleton that a factory method made, or whose class is a generated subclass.
   *
   * @param bindingName breaks ties between objects of one class; empty if it has none
   * @param instance the object
   * @param realType the class that the user wrote, which order rules and messages go by
   * @param onFactoryMethod the annotation on the method that made it, or null
   */
  public void singleton(
      String bindingName,
      Object instance,
      Class<?> realType,
      @Nullable GameSystem onFactoryMethod) {
    requireNonNull(instance, "instance");
    requireNonNull(realType, "realType");
    add(new Singleton(bindingName, instance, instance, realType, onFactoryMethod));
  }

  /**
   * Hands over a singleton that is a proxy in front of a separate object. The proxy is called and
   * never the target as well: if the target has added itself, the proxy takes its place.
   *
   * @param bindingName breaks ties between objects of one class; empty if it has none
   * @param proxy what the container injects
   * @param target the object behind it, whose class order rules and messages go by
   * @param onFactoryMethod the annotation on the method that made it, or null
   */
  public void proxy(
      String bindingName, Object proxy, Object target, @Nullable GameSystem onFactoryMethod) {
    requireNonNull(proxy, "proxy");
    requireNonNull(target, "target");
    add(new Singleton(bindingName, proxy, target, target.getClass(), onFactoryMethod));
    targetsOfProxies.put(proxy, target);
  }

  /**
   * Tells of a binding that is no singleton. It is left alone, with a warning if it is a plugin,
   * unless it has {@code @GameSystem} with {@code autoRegister} on, which fails the start.
   *
   * @param bindingName the binding's name; empty if it has none
   * @param type the binding's class
   * @param onFactoryMethod the annotation on the method that makes it, or null
   * @param remedy how to make it a singleton, with no full stop, such as "Add @Singleton"
   */
  public void notSingleton(
      String bindingName, Class<?> type, @Nullable GameSystem onFactoryMethod, String remedy) {
    checkOpen();
    requireNonNull(bindingName, "bindingName");
    requireNonNull(remedy, "remedy");
    if (asksToRegister(requireNonNull(type, "type"), onFactoryMethod)) {
      refusals.add(
          nameOf(type, bindingName)
              + " has @GameSystem but is not a singleton, so the instance that ticks would not be"
              + " the one you inject. "
              + remedy
              + ", or set autoRegister = false.");
    } else if (IGamePlugin.class.isAssignableFrom(type)) {
      warn(
          String.format(
              "%s is a plugin but not a singleton, so it is not installed. %s.",
              nameOf(type, bindingName), remedy));
    }
  }

  /**
   * Fails the start, for a reason of the container's own. All refusals are listed together.
   *
   * @param type the class at fault
   * @param problem what follows its name, with no full stop, such as "is a scoped proxy"
   * @param remedy a sentence, with no full stop
   */
  public void refuse(Class<?> type, String problem, String remedy) {
    checkOpen();
    refusals.add(
        String.format(
            "%s %s. %s.",
            requireNonNull(type, "type").getName(),
            requireNonNull(problem, "problem"),
            requireNonNull(remedy, "remedy")));
  }

  /**
   * Writes a warning to the loop's logger.
   *
   * @param message the culprit and the remedy
   */
  public void warn(String message) {
    checkOpen();
    warnings.accept(requireNonNull(message, "message"));
  }

  /** Returns the singletons in their order of ties, or throws all refusals. */
  List<Singleton> finish() {
    // A second binding may have handed a proxy over as a plain singleton.
    targetsOfProxies.forEach(
        (proxy, target) -> {
          Singleton alias = byTarget.remove(proxy);
          if (alias != null) {
            byTarget.merge(target, alias, Singleton::mergedWith);
          }
        });
    // Not in the map's order: ties that even the names leave must not go by identity hash.
    List<Singleton> found = new ArrayList<>(byTarget.size());
    for (Object target : targets) {
      Singleton singleton = byTarget.remove(target);
      if (singleton != null) {
        found.add(singleton);
      }
    }
    found.sort(Singleton.TIE_ORDER);
    found.forEach(this::refuseIfNoElement);
    finished = true;
    if (!refusals.isEmpty()) {
      throw new GameLoopException(String.join("\n", refusals));
    }
    return found;
  }

  static boolean optsOut(Class<?> type, @Nullable GameSystem onFactoryMethod) {
    GameSystem system = annotationOf(type, onFactoryMethod);
    return system != null && !system.autoRegister();
  }

  private void add(Singleton found) {
    checkOpen();
    requireNonNull(found.bindingName(), "bindingName");
    targets.add(found.target());
    byTarget.merge(found.target(), found, Singleton::mergedWith);
  }

  private void refuseIfNoElement(Singleton found) {
    if (!(found.instance() instanceof IGameElement)
        && asksToRegister(found.realType(), found.onFactoryMethod())) {
      refuse(
          found.realType(),
          "has @GameSystem but is not an IGameElement, so the loop has nothing to call",
          "Implement IGameTickable or another element interface, or remove the annotation");
    }
  }

  private void checkOpen() {
    if (finished) {
      throw new IllegalStateException(
          "Discovery is over. Hand everything over before IGameContainer.discover returns.");
    }
  }

  private static boolean asksToRegister(Class<?> type, @Nullable GameSystem onFactoryMethod) {
    GameSystem system = annotationOf(type, onFactoryMethod);
    return system != null && system.autoRegister();
  }

  private static @Nullable GameSystem annotationOf(
      Class<?> type, @Nullable GameSystem onFactoryMethod) {
    return onFactoryMethod != null ? onFactoryMethod : type.getAnnotation(GameSystem.class);
  }

  private static String nameOf(Class<?> type, String bindingName) {
    return type.getName() + (bindingName.isEmpty() ? "" : " (bound as " + bindingName + ")");
  }
}

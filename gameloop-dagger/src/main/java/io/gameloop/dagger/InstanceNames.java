package io.gameloop.dagger;

import io.gameloop.GameSystem;
import io.gameloop.engine.IGamePlugin;
import io.gameloop.inject.Discovery;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Gives several instances of one class the names that decide their order. Dagger has no binding
 * names at run time, and its providers return hash sets, so the instances themselves are the only
 * source of an order that is the same in every run.
 */
final class InstanceNames {
  private InstanceNames() {}

  /** Hands over the singletons. Those whose names are equal stay in the order of the list. */
  static void handOver(
      List<Object> singletons, IdentityHashMap<Object, GameSystem> onMethods, Discovery found) {
    Map<Class<?>, List<Object>> byClass = new LinkedHashMap<>();
    for (Object singleton : singletons) {
      byClass.computeIfAbsent(singleton.getClass(), type -> new ArrayList<>(1)).add(singleton);
    }
    for (List<Object> instances : byClass.values()) {
      if (instances.size() == 1) {
        Object only = instances.get(0);
        found.singleton("", only, only.getClass(), onMethods.get(only));
      } else {
        handOverByName(instances, onMethods, found);
      }
    }
  }

  private static void handOverByName(
      List<Object> instances, IdentityHashMap<Object, GameSystem> onMethods, Discovery found) {
    Set<String> names = new HashSet<>();
    for (Object instance : instances) {
      String name = nameOf(instance);
      names.add(name);
      found.singleton(name, instance, instance.getClass(), onMethods.get(instance));
    }
    Object first = instances.get(0);
    // Two plugins with one name fail the start, with a message of their own.
    if (names.size() < instances.size() && !(first instanceof IGamePlugin)) {
      found.warn(
          first.getClass().getName()
              + " has several instances in one set that cannot be told apart, so their order may"
              + " differ from run to run. Override toString() to give each a name of its own, or"
              + " give them different classes.");
    }
  }

  private static String nameOf(Object instance) {
    if (instance instanceof IGamePlugin plugin) {
      return String.valueOf(plugin.name());
    }
    String text = String.valueOf(instance.toString());
    // The result of Object.toString() holds an identity hash code, which differs from run to run.
    return text.startsWith(instance.getClass().getName() + "@") ? "" : text;
  }
}

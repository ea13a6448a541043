package io.gameloop.dagger;

import io.gameloop.GameSystem;
import io.gameloop.IGameElement;
import io.gameloop.IGameRegistry;
import io.gameloop.engine.IGamePlugin;
import io.gameloop.inject.Discovery;
import jakarta.inject.Provider;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The members of a component's two multibound sets, read once: a read rebuilds unscoped ones. */
final class Members {
  private final Provider<Set<IGameElement>> elements;
  private final Provider<Set<IGamePlugin>> plugins;
  // The annotations of the @Provides methods that created members.
  private final IdentityHashMap<Object, GameSystem> onMethods = new IdentityHashMap<>();
  private @Nullable List<Object> members;

  Members(Provider<Set<IGameElement>> elements, Provider<Set<IGamePlugin>> plugins) {
    this.elements = elements;
    this.plugins = plugins;
  }

  synchronized List<Object> get() {
    if (members == null) {
      members = read(onMethods);
    }
    return members;
  }

  void handOver(Discovery found, IGameRegistry loop) {
    Set<Object> again = null;
    List<Object> singletons = new ArrayList<>();
    for (Object member : get()) {
      if (!onMethods.containsKey(member) && ScopeHints.looksUnscopedSystem(member.getClass())) {
        // A provider method may still scope it. Only a second read can tell.
        if (again == null) {
          List<Object> second = read(new IdentityHashMap<>());
          discardCopies(second, get(), loop);
          again = identitySetOf(second);
        }
        if (!again.contains(member)) {
          found.notSingleton(
              "",
              member.getClass(),
              null,
              "Add @Singleton (in a level @LevelScoped, in a room @RoomScoped)");
          continue;
        }
      }
      singletons.add(member);
    }
    InstanceNames.handOver(singletons, onMethods, found);
  }

  /**
   * Returns the classes that these sets add to a parent's, which they include. Empty if looking
   * might build one of the parent's members a second time.
   */
  List<Class<?>> beyond(Members parent, IGameRegistry loop) {
    if (!parent.get().stream().allMatch(member -> ScopeHints.hasScope(member.getClass()))) {
      return List.of();
    }
    Set<Class<?>> inherited = new HashSet<>();
    parent.get().forEach(member -> inherited.add(member.getClass()));
    discardCopies(get(), parent.get(), loop);
    return get().stream()
        .<Class<?>>map(Object::getClass)
        .filter(type -> !inherited.contains(type))
        .sorted(Comparator.comparing(Class::getName))
        .collect(Collectors.toList());
  }

  /** Returns the members in the order of their sets. An object that is in both is listed once. */
  private List<Object> read(IdentityHashMap<Object, GameSystem> annotations) {
    List<Object> all = new ArrayList<>();
    Set<Object> systems = identitySetOf(all);
    for (IGameElement element : elements.get()) {
      IGameElement system = element;
      if (element instanceof ProvidedSystem provided) {
        system = provided.system();
        annotations.put(system, provided.annotation());
      }
      if (systems.add(system)) {
        all.add(system);
      }
    }
    for (IGamePlugin plugin : plugins.get()) {
      if (!systems.contains(plugin)) {
        all.add(plugin);
      }
    }
    return all;
  }

  private static Set<Object> identitySetOf(List<Object> objects) {
    Set<Object> set = Collections.newSetFromMap(new IdentityHashMap<>(objects.size()));
    set.addAll(objects);
    return set;
  }

  /** A copy that was built only to be looked at may have registered itself. */
  private static void discardCopies(List<Object> read, List<Object> originals, IGameRegistry loop) {
    Set<Object> kept = identitySetOf(originals);
    for (Object member : read) {
      if (!kept.contains(member) && member instanceof IGameElement copy) {
        loop.remove(copy);
      }
    }
  }
}

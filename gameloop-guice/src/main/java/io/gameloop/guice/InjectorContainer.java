package io.gameloop.guice;

import com.google.inject.Binding;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.name.Names;
import io.gameloop.inject.Discovery;
import io.gameloop.inject.IGameContainer;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One injector, as a starter sees it. */
final class InjectorContainer implements IGameContainer {
  private final Injector injector;
  private final @Nullable InjectorContainer parent;
  private final MissedSingletons missed;
  private volatile @Nullable Set<Key<?>> discovered;

  /** The parent is the nearest injector above with a starter: null for the owner of the loop. */
  InjectorContainer(
      Injector injector, @Nullable InjectorContainer parent, MissedSingletons missed) {
    this.injector = injector;
    this.parent = parent;
    this.missed = missed;
  }

  @Override
  public void discover(Discovery found) {
    BindingWalk walk = new BindingWalk(injector, found, missed);
    Map<Key<?>, Binding<?>> bindings = walk.run();
    if (injector.getParent() != null) {
      new InheritedBindings(injector, found, this::isTickedAbove)
          .check(bindings, walk::isOverriddenDefault);
    }
    discovered = bindings.keySet();
  }

  @Override
  public <T> Optional<T> resolve(Class<T> type) {
    return Lookup.injectable(injector, type);
  }

  @Override
  public <T> Optional<T> resolve(String name, Class<T> type) {
    return Lookup.bound(injector, Key.get(type, Names.named(name)));
  }

  @Override
  public void close() {
    missed.stopWatching(injector);
  }

  /** Whether a starter above has found this key, or will when it starts. */
  private boolean isTickedAbove(Key<?> key) {
    if (parent == null) {
      return false;
    }
    Set<Key<?>> keys = parent.discovered;
    return keys == null || keys.contains(key) || parent.isTickedAbove(key);
  }
}

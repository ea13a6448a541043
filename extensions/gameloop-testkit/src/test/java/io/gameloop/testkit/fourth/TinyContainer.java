package io.gameloop.testkit.fourth;

import io.gameloop.GameScope;
import io.gameloop.IGameEvents;
import io.gameloop.IGameRegistry;
import io.gameloop.engine.SceneManager;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.Discovery;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.inject.IGameContainer;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A fourth container, written by hand against the exported API alone. */
final class TinyContainer implements IGameContainer {
  private record Recipe(Class<?> type, boolean singleton, Function<TinyContainer, ?> factory) {}

  private final TinyContainer parent;
  private final Map<String, Recipe> recipes = new LinkedHashMap<>();
  private final Map<String, Object> singletons = new LinkedHashMap<>();
  private final Map<Class<?>, Object> builtIn = new HashMap<>();
  private GameLoopStarter starter;

  TinyContainer(TinyContainer parent) {
    this.parent = parent;
  }

  void bind(String name, Class<?> type, boolean singleton, Function<TinyContainer, ?> factory) {
    recipes.put(name, new Recipe(type, singleton, factory));
  }

  TinyContainer ownLoop(GameLoopConfig config, IUpdateAdapter adapterOrNull) {
    GameLoop loop = new GameLoop(config);
    builtIn.put(GameLoop.class, loop);
    builtIn.put(SceneManager.class, SceneManager.of(loop));
    starter = GameLoopStarter.owning(loop, adapterOrNull, this);
    return this;
  }

  TinyContainer join(IGameRegistry loopOrScope) {
    GameScope scope = GameLoopStarter.openLevelScope(loopOrScope, "level");
    builtIn.put(GameScope.class, scope);
    builtIn.put(IGameEvents.class, scope);
    starter = GameLoopStarter.joining(scope, this);
    return this;
  }

  GameLoopStarter starter() {
    return starter;
  }

  @Override
  public void discover(Discovery found) {
    recipes.forEach(
        (name, recipe) -> {
          if (recipe.singleton()) {
            singletons.put(name, recipe.factory().apply(this));
            found.singleton(name, singletons.get(name));
          } else {
            found.notSingleton(name, recipe.type(), null, "Bind it as a singleton");
          }
        });
  }

  @Override
  public <T> Optional<T> resolve(Class<T> type) {
    Class<?> key =
        type.isAssignableFrom(GameLoop.class) && !builtIn.containsKey(type) ? GameLoop.class : type;
    return Optional.ofNullable(type.cast(builtIn.get(key)))
        .or(() -> parent == null ? Optional.empty() : parent.resolve(type));
  }

  @Override
  public <T> Optional<T> resolve(String name, Class<T> type) {
    return Optional.ofNullable(singletons.get(name)).filter(type::isInstance).map(type::cast);
  }

  @Override
  public void close() {
    for (Object singleton : singletons.values()) {
      if (singleton instanceof AutoCloseable resource) {
        try {
          resource.close();
        } catch (Exception e) {
          throw new IllegalStateException("Could not close " + resource, e);
        }
      }
    }
  }
}

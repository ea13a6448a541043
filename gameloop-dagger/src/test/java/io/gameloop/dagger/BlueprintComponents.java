package io.gameloop.dagger;

import dagger.BindsInstance;
import dagger.BindsOptionalOf;
import dagger.Component;
import dagger.Module;
import dagger.Provides;
import dagger.Subcomponent;
import dagger.multibindings.ElementsIntoSet;
import io.gameloop.GameScope;
import io.gameloop.IGameChannels;
import io.gameloop.IGameElement;
import io.gameloop.IGameEvents;
import io.gameloop.IGameLoop;
import io.gameloop.IGameManager;
import io.gameloop.IGameRegistry;
import io.gameloop.IGameScheduler;
import io.gameloop.engine.IGamePlugin;
import io.gameloop.engine.SceneManager;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.RoomSetup;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import io.gameloop.testkit.contract.Blueprint;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Components whose multibound sets are filled from the contract's blueprints. */
final class BlueprintComponents {
  private BlueprintComponents() {}

  /** The bindings that the contract asks for, as the component that injects this sees them. */
  static final class Lookup implements Function<Class<?>, Object> {
    private final Map<Class<?>, Object> bindings = new HashMap<>();

    @Inject
    Lookup(
        GameLoop loop,
        IGameLoop gameLoop,
        IGameManager manager,
        IGameChannels channels,
        IGameRegistry registry,
        IGameScheduler scheduler,
        IGameEvents events,
        SceneManager scenes,
        Optional<GameScope> scope,
        Optional<Executor> executor) {
      bindings.put(GameLoop.class, loop);
      bindings.put(IGameLoop.class, gameLoop);
      bindings.put(IGameManager.class, manager);
      bindings.put(IGameChannels.class, channels);
      bindings.put(IGameRegistry.class, registry);
      bindings.put(IGameScheduler.class, scheduler);
      bindings.put(IGameEvents.class, events);
      bindings.put(SceneManager.class, scenes);
      bindings.put(GameScope.class, scope.orElse(null));
      bindings.put(Executor.class, executor.orElse(null));
    }

    @Override
    public Object apply(Class<?> type) {
      return bindings.get(type);
    }
  }

  record Singletons(List<Object> all) {
    static Singletons of(Blueprint blueprint, Function<Class<?>, Object> injected) {
      return new Singletons(
          blueprint.bindings().stream()
              .filter(binding -> binding.isSingleton())
              .<Object>map(binding -> binding.create(injected))
              .toList());
    }

    <T> Set<T> only(Class<T> type) {
      return all.stream().filter(type::isInstance).map(type::cast).collect(Collectors.toSet());
    }
  }

  interface Inspectable {
    Lookup lookup();
  }

  interface Root extends Inspectable, GameLoopComponent {
    Level.Factory level();

    SceneLevel.Factory sceneLevel();
  }

  @Singleton
  @Component(modules = GameSets.class)
  interface DefaultGame extends Root {
    @Component.Factory
    interface Factory {
      DefaultGame create(@BindsInstance Blueprint blueprint);
    }
  }

  @Singleton
  @Component(modules = GameSets.class)
  interface ConfiguredGame extends Root {
    @Component.Factory
    interface Factory {
      ConfiguredGame create(
          @BindsInstance Blueprint blueprint, @BindsInstance GameLoopConfig config);
    }
  }

  @Singleton
  @Component(modules = GameSets.class)
  interface HostedGame extends Root {
    @Component.Factory
    interface Factory {
      HostedGame create(
          @BindsInstance Blueprint blueprint,
          @BindsInstance GameLoopConfig config,
          @BindsInstance IUpdateAdapter adapter);
    }
  }

  @LevelScoped
  @Subcomponent(modules = LevelSets.class)
  interface Level extends Inspectable, GameScopeComponent {
    @Subcomponent.Factory
    interface Factory {
      Level create(@BindsInstance @ForLevel Blueprint blueprint);
    }
  }

  @LevelScoped
  @Subcomponent(modules = LevelSets.class)
  interface SceneLevel extends Inspectable, GameScopeComponent {
    @Subcomponent.Factory
    interface Factory {
      SceneLevel create(
          @BindsInstance @ForLevel Blueprint blueprint,
          @BindsInstance @ParentScope GameScope scene);
    }
  }

  @Singleton
  @Component(modules = LobbySets.class)
  interface Lobby {
    Room.Factory room();

    @Component.Factory
    interface Factory {
      Lobby create(@BindsInstance Blueprint blueprint);
    }
  }

  @RoomScoped
  @Subcomponent(modules = RoomSets.class)
  interface Room extends Inspectable, GameLoopComponent {
    @Subcomponent.Factory
    interface Factory {
      Room create(@BindsInstance @ForRoom Blueprint blueprint, @BindsInstance RoomSetup setup);
    }
  }

  @Module
  interface Optionals {
    @BindsOptionalOf
    GameScope scope();

    @BindsOptionalOf
    Executor executor();
  }

  @Module(includes = {GameLoopModule.class, Optionals.class})
  interface GameSets {
    @Provides
    @Singleton
    static Singletons singletons(Blueprint blueprint, Lookup lookup) {
      return Singletons.of(blueprint, lookup);
    }

    @Provides
    @ElementsIntoSet
    static Set<IGameElement> elements(Singletons singletons) {
      return singletons.only(IGameElement.class);
    }

    @Provides
    @ElementsIntoSet
    static Set<IGamePlugin> plugins(Singletons singletons) {
      return singletons.only(IGamePlugin.class);
    }
  }

  @Module(includes = GameScopeModule.class)
  interface LevelSets {
    @Provides
    @LevelScoped
    @ForLevel
    static Singletons singletons(@ForLevel Blueprint blueprint, Lookup lookup) {
      return Singletons.of(blueprint, lookup);
    }

    @Provides
    @ElementsIntoSet
    @ForLevel
    static Set<IGameElement> elements(@ForLevel Singletons singletons) {
      return singletons.only(IGameElement.class);
    }

    @Provides
    @ElementsIntoSet
    @ForLevel
    static Set<IGamePlugin> plugins(@ForLevel Singletons singletons) {
      return singletons.only(IGamePlugin.class);
    }
  }

  @Module
  interface LobbySets {
    @Provides
    @Singleton
    @ElementsIntoSet
    static Set<IGameElement> elements(Blueprint blueprint) {
      return Singletons.of(blueprint, type -> null).only(IGameElement.class);
    }
  }

  @Module(includes = {GameRoomModule.class, Optionals.class})
  interface RoomSets {
    @Provides
    @RoomScoped
    static Singletons singletons(@ForRoom Blueprint blueprint, Lookup lookup) {
      return Singletons.of(blueprint, lookup);
    }

    @Provides
    @ElementsIntoSet
    @ForRoom
    static Set<IGameElement> elements(Singletons singletons) {
      return singletons.only(IGameElement.class);
    }

    @Provides
    @ElementsIntoSet
    @ForRoom
    static Set<IGamePlugin> plugins(Singletons singletons) {
      return singletons.only(IGamePlugin.class);
    }
  }
}

package io.gameloop.guice;

import com.google.inject.AbstractModule;
import com.google.inject.Binder;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Module;
import com.google.inject.Provider;
import com.google.inject.Provides;
import com.google.inject.binder.ScopedBindingBuilder;
import com.google.inject.name.Names;
import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.GameSystem;
import io.gameloop.IGameElement;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.inject.RoomSetup;
import io.gameloop.runtime.GameLoopConfig;
import io.gameloop.testkit.contract.Binding;
import io.gameloop.testkit.contract.Blueprint;
import io.gameloop.testkit.contract.ContainerContract;
import jakarta.inject.Singleton;
import java.util.Optional;

class GuiceContractTest extends ContainerContract<Injector> {
  @Override
  protected Injector game(Blueprint blueprint) {
    return Guice.createInjector(new GameLoopModule(), moduleOf(blueprint));
  }

  @Override
  protected Optional<Injector> gameWithFactoryMethod(Blueprint blueprint, IGameElement system) {
    Module factory =
        new AbstractModule() {
          @Provides
          @Singleton
          @GameSystem(states = GameState.PAUSE, subStates = "Map")
          IGameElement map() {
            return system;
          }
        };
    return Optional.of(Guice.createInjector(new GameLoopModule(), moduleOf(blueprint), factory));
  }

  @Override
  protected Injector level(Injector parent, GameScope within, Blueprint blueprint) {
    return parent.createChildInjector(
        within == null ? new GameScopeModule() : new GameScopeModule(within), moduleOf(blueprint));
  }

  @Override
  protected Injector lobby(Blueprint blueprint) {
    return Guice.createInjector(moduleOf(blueprint));
  }

  @Override
  protected Injector room(Injector lobby, RoomSetup setup, Blueprint blueprint) {
    return lobby.createChildInjector(new GameRoomModule(setup), moduleOf(blueprint));
  }

  @Override
  protected GameLoopStarter starter(Injector injector) {
    return GameLoopModule.starter(injector);
  }

  @Override
  protected <T> Optional<T> find(Injector injector, Class<T> type) {
    return Lookup.bound(injector, Key.get(type));
  }

  private static Module moduleOf(Blueprint blueprint) {
    return binder -> {
      blueprint.config().ifPresent(config -> binder.bind(GameLoopConfig.class).toInstance(config));
      blueprint.adapter().ifPresent(host -> binder.bind(IUpdateAdapter.class).toInstance(host));
      blueprint.bindings().forEach(binding -> bind(binder, binding));
    };
  }

  private static <T> void bind(Binder binder, Binding<T> binding) {
    Provider<Injector> injector = binder.getProvider(Injector.class);
    Provider<T> provider = () -> binding.create(type -> injector.get().getInstance(type));
    ScopedBindingBuilder bound =
        binder.bind(binding.type()).annotatedWith(Names.named(binding.name())).toProvider(provider);
    if (binding.isSingleton()) {
      bound.in(Singleton.class);
    }
  }
}

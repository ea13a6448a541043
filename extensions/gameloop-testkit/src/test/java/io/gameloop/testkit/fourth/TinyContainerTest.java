package io.gameloop.testkit.fourth;

import io.gameloop.GameScope;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.inject.RoomSetup;
import io.gameloop.runtime.GameLoopConfig;
import io.gameloop.testkit.contract.Binding;
import io.gameloop.testkit.contract.Blueprint;
import io.gameloop.testkit.contract.ContainerContract;
import java.util.Optional;

class TinyContainerTest extends ContainerContract<TinyContainer> {
  @Override
  protected TinyContainer game(Blueprint blueprint) {
    GameLoopConfig config = blueprint.config().orElseGet(GameLoopConfig::defaults);
    return bound(null, blueprint).ownLoop(config, blueprint.adapter().orElse(null));
  }

  @Override
  protected TinyContainer level(TinyContainer parent, GameScope within, Blueprint blueprint) {
    return bound(parent, blueprint).join(within != null ? within : parent.starter().loop());
  }

  @Override
  protected TinyContainer lobby(Blueprint blueprint) {
    return bound(null, blueprint);
  }

  @Override
  protected TinyContainer room(TinyContainer lobby, RoomSetup setup, Blueprint blueprint) {
    return bound(lobby, blueprint).ownLoop(setup.config(), setup.adapter());
  }

  @Override
  protected GameLoopStarter starter(TinyContainer container) {
    return container.starter();
  }

  @Override
  protected <T> Optional<T> find(TinyContainer container, Class<T> type) {
    return container.resolve(type);
  }

  @Override
  protected boolean closesSingletons() {
    return true;
  }

  private static TinyContainer bound(TinyContainer parent, Blueprint blueprint) {
    TinyContainer container = new TinyContainer(parent);
    for (Binding<?> binding : blueprint.bindings()) {
      container.bind(
          binding.name(),
          binding.type(),
          binding.isSingleton(),
          owner -> binding.create(type -> owner.resolve(type).orElseThrow()));
    }
    return container;
  }
}

package io.gameloop.dagger;

import io.gameloop.GameScope;
import io.gameloop.dagger.BlueprintComponents.Lobby;
import io.gameloop.dagger.BlueprintComponents.Lookup;
import io.gameloop.dagger.BlueprintComponents.Root;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.inject.RoomSetup;
import io.gameloop.runtime.GameLoopConfig;
import io.gameloop.testkit.contract.Blueprint;
import io.gameloop.testkit.contract.ContainerContract;
import java.util.Optional;

class DaggerContractTest extends ContainerContract<Object> {
  @Override
  protected Object game(Blueprint blueprint) {
    if (blueprint.adapter().isPresent()) {
      return DaggerBlueprintComponents_HostedGame.factory()
          .create(
              blueprint,
              blueprint.config().orElseGet(GameLoopConfig::defaults),
              blueprint.adapter().orElseThrow());
    }
    return blueprint.config().isPresent()
        ? DaggerBlueprintComponents_ConfiguredGame.factory()
            .create(blueprint, blueprint.config().orElseThrow())
        : DaggerBlueprintComponents_DefaultGame.factory().create(blueprint);
  }

  @Override
  protected Object level(Object parent, GameScope within, Blueprint blueprint) {
    return within == null
        ? ((Root) parent).level().create(blueprint)
        : ((Root) parent).sceneLevel().create(blueprint, within);
  }

  @Override
  protected Object lobby(Blueprint blueprint) {
    return DaggerBlueprintComponents_Lobby.factory().create(blueprint);
  }

  @Override
  protected Object room(Object lobby, RoomSetup setup, Blueprint blueprint) {
    return ((Lobby) lobby).room().create(blueprint, setup);
  }

  @Override
  protected GameLoopStarter starter(Object component) {
    return component instanceof GameScopeComponent level
        ? level.starter()
        : ((GameLoopComponent) component).starter();
  }

  @Override
  protected <T> Optional<T> find(Object component, Class<T> type) {
    Lookup lookup = ((BlueprintComponents.Inspectable) component).lookup();
    return Optional.ofNullable(type.cast(lookup.apply(type)));
  }

  @Override
  protected boolean hasBindingNames() {
    return false;
  }

  @Override
  protected boolean seesNonSingletons() {
    return false;
  }

  @Override
  protected boolean resolvesServices() {
    return false;
  }
}

package io.gameloop.dagger;

import dagger.Binds;
import dagger.BindsOptionalOf;
import dagger.Module;
import dagger.Provides;
import dagger.multibindings.Multibinds;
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
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.inject.IGameContainer;
import io.gameloop.inject.RoomSetup;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.Optional;
import java.util.Set;

/**
 * The unscoped bindings that {@link GameLoopModule} and {@link GameRoomModule} share. It is public
 * because Dagger requires that of an included module; there is no need to install it.
 */
@Module
public abstract class OwnedLoopModule {
  private OwnedLoopModule() {}

  @Binds
  abstract IGameLoop gameLoop(GameLoop loop);

  @Binds
  abstract IGameManager manager(GameLoop loop);

  @Binds
  abstract IGameChannels channels(GameLoop loop);

  @Binds
  abstract IGameRegistry registry(GameLoop loop);

  @Binds
  abstract IGameScheduler scheduler(GameLoop loop);

  /**
   * A subcomponent cannot replace its parent's binding. But Dagger resolves an unscoped binding
   * again in a subcomponent that fills one of its optional dependencies, as a level does here.
   */
  @Provides
  static IGameEvents events(GameLoop loop, @ForLevel Optional<IGameEvents> level) {
    return level.orElse(loop);
  }

  @BindsOptionalOf
  @ForLevel
  abstract IGameEvents levelEvents();

  @Provides
  static SceneManager scenes(GameLoop loop) {
    return SceneManager.of(loop);
  }

  @BindsOptionalOf
  abstract GameLoopConfig config();

  @BindsOptionalOf
  abstract IUpdateAdapter adapter();

  @BindsOptionalOf
  abstract RoomSetup roomSetup();

  @Multibinds
  abstract Set<IGameElement> elements();

  @Multibinds
  abstract Set<IGamePlugin> plugins();

  static GameLoop newLoop(Optional<RoomSetup> room, Optional<GameLoopConfig> config) {
    return new GameLoop(
        room.isPresent() ? room.get().config() : config.orElseGet(GameLoopConfig::defaults));
  }

  static GameLoopStarter newStarter(
      GameLoop loop,
      Optional<RoomSetup> room,
      Optional<IUpdateAdapter> adapter,
      IGameContainer container) {
    return GameLoopStarter.owning(
        loop, room.isPresent() ? room.get().adapter() : adapter.orElse(null), container);
  }
}

package io.gameloop.dagger;

import dagger.Module;
import dagger.Provides;
import io.gameloop.IGameElement;
import io.gameloop.IGameLoop;
import io.gameloop.engine.IGamePlugin;
import io.gameloop.engine.SceneManager;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.inject.RoomSetup;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.Set;

/**
 * Gives a {@code @Singleton} component a loop of its own.
 *
 * <p>It binds one {@link GameLoop}, also as {@link IGameLoop} and the four interfaces that extends,
 * its {@link SceneManager} and its {@link GameLoopStarter}. It uses a {@link GameLoopConfig} and an
 * {@link IUpdateAdapter} if the component binds them. The starter registers the multibound set of
 * {@link IGameElement} and installs that of {@link IGamePlugin}; either may be empty.
 */
@Module(includes = OwnedLoopModule.class)
public abstract class GameLoopModule {
  private GameLoopModule() {}

  @Provides
  @Singleton
  static GameLoop loop(Optional<RoomSetup> room, Optional<GameLoopConfig> config) {
    return OwnedLoopModule.newLoop(room, config);
  }

  @Provides
  @Singleton
  static Members unqualified(
      Provider<Set<IGameElement>> elements, Provider<Set<IGamePlugin>> plugins) {
    return new Members(elements, plugins);
  }

  @Provides
  @Singleton
  static GameLoopStarter starter(
      GameLoop loop, Optional<RoomSetup> room, Optional<IUpdateAdapter> adapter, Members own) {
    return OwnedLoopModule.newStarter(loop, room, adapter, found -> own.handOver(found, loop));
  }
}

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
 * A Dagger module that gives a {@code @Singleton} component a loop of its own.
 *
 * <p>It binds one {@link GameLoop}, which is also bound as {@link IGameLoop} and as that
 * interface's superinterfaces, and the loop's {@link SceneManager} and {@link GameLoopStarter}. If
 * the component binds a {@link GameLoopConfig} or an {@link IUpdateAdapter}, the loop uses it.
 *
 * <p>The starter registers the members of the multibound set of {@link IGameElement}, and installs
 * those of the set of {@link IGamePlugin}. Either set may be empty. Several instances of one
 * element class are ordered by their {@code toString()}, since Dagger has no binding names.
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

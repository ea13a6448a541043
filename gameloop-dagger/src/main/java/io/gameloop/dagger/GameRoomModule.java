package io.gameloop.dagger;

import dagger.Module;
import dagger.Provides;
import dagger.multibindings.Multibinds;
import io.gameloop.IGameElement;
import io.gameloop.engine.IGamePlugin;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.inject.IGameContainer;
import io.gameloop.inject.RoomSetup;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import jakarta.inject.Provider;
import java.util.Optional;
import java.util.Set;

/**
 * A Dagger module that gives a {@link RoomScoped} component, usually a subcomponent, a loop of its
 * own. No ancestor of that component may have a loop.
 *
 * <p>It has the same bindings as {@link GameLoopModule}, once for each room, and its starter reads
 * the sets that are qualified with {@link ForRoom}. If a {@link RoomSetup} is bound, for example by
 * a factory that {@link io.gameloop.inject.GameRooms} calls, its config and adapter override any
 * others.
 */
@Module(includes = OwnedLoopModule.class)
public abstract class GameRoomModule {
  private GameRoomModule() {}

  @Multibinds
  @ForRoom
  abstract Set<IGameElement> elements();

  @Multibinds
  @ForRoom
  abstract Set<IGamePlugin> plugins();

  @Provides
  @RoomScoped
  static GameLoop loop(Optional<RoomSetup> room, Optional<GameLoopConfig> config) {
    return OwnedLoopModule.newLoop(room, config);
  }

  @Provides
  @RoomScoped
  static Members unqualified(
      Provider<Set<IGameElement>> elements, Provider<Set<IGamePlugin>> plugins) {
    return new Members(elements, plugins);
  }

  @Provides
  @RoomScoped
  static GameLoopStarter starter(
      GameLoop loop,
      Optional<RoomSetup> room,
      Optional<IUpdateAdapter> adapter,
      @ForRoom Provider<Set<IGameElement>> elements,
      @ForRoom Provider<Set<IGamePlugin>> plugins,
      Members unqualified) {
    IGameContainer container =
        found -> {
          new Members(elements, plugins).handOver(found, loop);
          // Only a warning: these may be the parent's, which a room is right to leave alone.
          for (Object member : unqualified.get()) {
            found.warn(
                member.getClass().getName()
                    + " is in an unqualified set, which no room reads. If it belongs to the room,"
                    + " qualify its @IntoSet method with @ForRoom.");
          }
        };
    return OwnedLoopModule.newStarter(loop, room, adapter, container);
  }
}

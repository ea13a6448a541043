package io.gameloop.dagger;

import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoop;

/**
 * The provision methods of a component that owns a loop. Extend this interface in a
 * {@code @Singleton} component that installs {@link GameLoopModule}, or in a {@link RoomScoped}
 * component that installs {@link GameRoomModule}. Its methods may be called from any thread. It may
 * gain methods in later versions.
 */
public interface GameLoopComponent {
  /**
   * Returns this component's starter, which is the same for every call. Starting it builds and
   * registers the systems.
   *
   * @return the starter, whose {@code close} also closes the loop
   */
  GameLoopStarter starter();

  /**
   * Returns this component's loop, which is the same for every call. It receives no frames until
   * the starter is started.
   *
   * @return the loop
   */
  GameLoop loop();
}

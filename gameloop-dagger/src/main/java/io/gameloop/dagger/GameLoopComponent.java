package io.gameloop.dagger;

import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoop;

/**
 * What a component that owns a loop offers. Extend it in a {@code @Singleton} component that
 * installs {@link GameLoopModule}, or in a {@link RoomScoped} one that installs {@link
 * GameRoomModule}. Any thread may call its methods. It may gain methods.
 */
public interface GameLoopComponent {
  /**
   * Returns this component's one starter. Starting it builds and registers the systems.
   *
   * @return the starter, whose {@code close} also closes the loop
   */
  GameLoopStarter starter();

  /**
   * Returns this component's one loop, which gets no frames until the starter starts.
   *
   * @return the loop
   */
  GameLoop loop();
}

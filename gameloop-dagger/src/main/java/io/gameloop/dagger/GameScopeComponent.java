package io.gameloop.dagger;

import io.gameloop.GameScope;
import io.gameloop.inject.GameLoopStarter;

/**
 * The provision methods of a level. Extend this interface in a {@link LevelScoped} subcomponent
 * that installs {@link GameScopeModule}. Its methods may be called from any thread. It may gain
 * methods in later versions.
 */
public interface GameScopeComponent {
  /**
   * Returns this level's starter, which is the same for every call. Starting it builds the level's
   * systems and adds them to the parent's loop.
   *
   * @return the starter, whose {@code close} removes this level and leaves the loop open
   */
  @ForLevel
  GameLoopStarter starter();

  /**
   * Returns the scope that owns this level's systems, timers and coroutines.
   *
   * @return the scope
   */
  GameScope scope();
}

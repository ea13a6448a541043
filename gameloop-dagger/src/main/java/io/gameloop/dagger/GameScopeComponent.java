package io.gameloop.dagger;

import io.gameloop.GameScope;
import io.gameloop.inject.GameLoopStarter;

/**
 * What a level offers. Extend it in a {@link LevelScoped} subcomponent that installs {@link
 * GameScopeModule}. Any thread may call its methods. It may gain methods.
 */
public interface GameScopeComponent {
  /**
   * Returns this level's one starter. Starting it builds the level's systems and adds them to the
   * parent's loop.
   *
   * @return the starter, whose {@code close} takes only this level away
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

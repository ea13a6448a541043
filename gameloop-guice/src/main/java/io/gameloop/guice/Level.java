package io.gameloop.guice;

import io.gameloop.GameScope;
import io.gameloop.IGameRegistry;
import io.gameloop.inject.GameLoopStarter;

/** A child injector that has joined a loop. */
record Level(GameScope scope, InjectorContainer container, GameLoopStarter starter)
    implements AutoCloseable {
  static Level open(IGameRegistry parent, InjectorContainer container) {
    GameScope scope = GameLoopStarter.openLevelScope(parent, "level");
    Level level = new Level(scope, container, GameLoopStarter.joining(scope, container));
    return scope.own(level);
  }

  /** Nothing to release: the scope owns the level only to keep it reachable while it is open. */
  @Override
  public void close() {}
}

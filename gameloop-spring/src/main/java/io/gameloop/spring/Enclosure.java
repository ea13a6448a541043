package io.gameloop.spring;

import io.gameloop.GameLoopException;
import io.gameloop.GameScope;
import io.gameloop.IGameRegistry;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoop;
import org.springframework.context.ApplicationContext;

/** What a level joins: a loop, and within it the loop itself, another level or a scene. */
record Enclosure(GameLoop loop, IGameRegistry registry) {
  static Enclosure of(ApplicationContext level) {
    return level.containsLocalBean(BeanNames.ENCLOSURE)
        ? level.getBean(BeanNames.ENCLOSURE, Enclosure.class)
        : above(level);
  }

  static Enclosure above(ApplicationContext level) {
    for (ApplicationContext game = level.getParent(); game != null; game = game.getParent()) {
      if (game.containsLocalBean(BeanNames.STARTER)) {
        GameLoop loop = game.getBean(BeanNames.STARTER, GameLoopStarter.class).loop();
        return game.containsLocalBean(BeanNames.SCOPE)
            ? new Enclosure(loop, game.getBean(BeanNames.SCOPE, GameScope.class))
            : new Enclosure(loop, loop);
      }
    }
    throw new GameLoopException(
        level.getDisplayName()
            + " is a level, but no parent context has a loop to join. Give it a parent that imports"
            + " GameLoopConfiguration, or import that here instead of GameScopeConfiguration.");
  }
}

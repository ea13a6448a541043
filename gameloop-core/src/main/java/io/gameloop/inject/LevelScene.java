package io.gameloop.inject;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopException;
import io.gameloop.GameScope;
import io.gameloop.Transition;
import io.gameloop.engine.IGameScene;
import io.gameloop.engine.SceneLayer;
import io.gameloop.internal.loop.LoopParts;
import java.util.function.Function;

/** A child container as a scene. Its scope lies within the scene's, which does all the rest. */
final class LevelScene implements IGameScene {
  private final Function<? super GameScope, GameLoopStarter> level;

  private final SceneLayer layer;

  LevelScene(SceneLayer layer, Function<? super GameScope, GameLoopStarter> level) {
    this.layer = layer;
    this.level = level;
  }

  @Override
  public SceneLayer sceneLayer() {
    return layer;
  }

  @Override
  public void onEnter(Transition transition) {
    GameScope sceneScope = transition.scope();
    GameLoopStarter starter = requireNonNull(level.apply(sceneScope), "level returned null");
    if (!(starter.registry() instanceof GameScope levelScope)) {
      throw new GameLoopException(
          "The scene's container owns a loop, but a scene must join one. Build it as a level,"
              + " within the scope that GameLoopStarter.scene hands over.");
    }
    if (!LoopParts.scopeOf(levelScope).node().isWithin(LoopParts.scopeOf(sceneScope).node())) {
      starter.closeAsync();
      throw new GameLoopException(
          "The scene's container joined the loop outside the scene, so it would be neither paused"
              + " nor closed with it. Give it the scope that GameLoopStarter.scene hands over.");
    }
    transition.waitFor(starter.startAsync());
  }
}

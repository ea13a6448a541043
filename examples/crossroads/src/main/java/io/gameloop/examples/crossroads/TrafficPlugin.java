package io.gameloop.examples.crossroads;

import io.gameloop.engine.EngineContext;
import io.gameloop.engine.IGamePlugin;
import io.gameloop.engine.SceneManager;
import java.util.List;

/** Opens the street once the game has started. */
final class TrafficPlugin implements IGamePlugin {
  private final Runnable endGame;

  TrafficPlugin(Runnable endGame) {
    this.endGame = endGame;
  }

  @Override
  public String name() {
    return "traffic";
  }

  @Override
  public List<String> dependencies() {
    return List.of("lights");
  }

  @Override
  public void onStart(EngineContext context) {
    SceneManager scenes = context.resolve(SceneManager.class);
    TrafficLight light = context.resolve(TrafficLight.class);
    scenes.push(new StreetScene(scenes, light, context.resolve(Timeline.class), endGame));
  }
}

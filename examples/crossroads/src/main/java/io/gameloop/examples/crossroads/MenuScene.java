package io.gameloop.examples.crossroads;

import static java.time.Duration.ofSeconds;

import io.gameloop.GameLoopChannels;
import io.gameloop.Transition;
import io.gameloop.engine.IGameScene;
import io.gameloop.engine.SceneManager;

/** A menu over the street, which nobody touches and so closes by itself. */
record MenuScene(SceneManager scenes, Timeline timeline) implements IGameScene {
  @Override
  public void onEnter(Transition transition) {
    timeline.say("The menu opens");
    transition.scope().once(ofSeconds(3), scenes::pop, GameLoopChannels.UI);
  }

  @Override
  public void onExit() {
    timeline.say("The menu closes");
  }
}

package io.gameloop.examples.balls.quickstart;

import io.gameloop.inject.GameLoopStarter;
import org.junit.jupiter.api.Test;

class DaggerSampleTest {
  @Test
  void fuseBurnsDown() {
    Game component = DaggerGame.create();
    GameLoopStarter game = component.starter().start();
    ByHandSampleTest.awaitStop(component.loop());
    game.close();
  }
}

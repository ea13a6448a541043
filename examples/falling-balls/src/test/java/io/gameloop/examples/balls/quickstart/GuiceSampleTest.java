package io.gameloop.examples.balls.quickstart;

import com.google.inject.Guice;
import com.google.inject.Injector;
import io.gameloop.IGameLoop;
import io.gameloop.guice.GameLoopModule;
import io.gameloop.inject.GameLoopStarter;
import org.junit.jupiter.api.Test;

class GuiceSampleTest {
  @Test
  void fuseBurnsDown() {
    Injector injector =
        Guice.createInjector(new GameLoopModule(), GameLoopModule.systems(Fuse.class));
    GameLoopStarter game = GameLoopModule.starter(injector).start();
    ByHandSampleTest.awaitStop(injector.getInstance(IGameLoop.class));
    game.close();
  }
}

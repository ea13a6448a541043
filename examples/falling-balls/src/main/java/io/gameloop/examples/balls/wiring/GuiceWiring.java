package io.gameloop.examples.balls.wiring;

import com.google.inject.Guice;
import com.google.inject.Injector;
import io.gameloop.examples.balls.Arena;
import io.gameloop.examples.balls.Collisions;
import io.gameloop.examples.balls.FallingBalls;
import io.gameloop.examples.balls.Hud;
import io.gameloop.examples.balls.Paddle;
import io.gameloop.examples.balls.RoundTimer;
import io.gameloop.examples.balls.Score;
import io.gameloop.examples.balls.SeededRandom;
import io.gameloop.examples.balls.Spawner;
import io.gameloop.examples.balls.Trace;
import io.gameloop.guice.GameLoopModule;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;

final class GuiceWiring {
  private GuiceWiring() {}

  static WiredGame open(Settings settings) {
    Injector injector =
        Guice.createInjector(
            new GameLoopModule(),
            GameLoopModule.systems(
                Arena.class,
                Spawner.class,
                Paddle.class,
                Collisions.class,
                Score.class,
                RoundTimer.class,
                Hud.class,
                Trace.class),
            binder -> {
              binder.bind(GameLoopConfig.class).toInstance(settings.config());
              binder.bind(IUpdateAdapter.class).toInstance(settings.adapter());
              binder.bind(SeededRandom.class).toInstance(new SeededRandom(settings.seed()));
            });
    GameLoopStarter starter = GameLoopModule.starter(injector).start();
    return new WiredGame(
        injector.getInstance(GameLoop.class),
        injector.getInstance(FallingBalls.class),
        starter::close);
  }
}

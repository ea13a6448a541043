package io.gameloop.examples.balls.wiring;

import io.gameloop.examples.balls.Arena;
import io.gameloop.examples.balls.Collisions;
import io.gameloop.examples.balls.Controls;
import io.gameloop.examples.balls.FallingBalls;
import io.gameloop.examples.balls.Hud;
import io.gameloop.examples.balls.Paddle;
import io.gameloop.examples.balls.RoundTimer;
import io.gameloop.examples.balls.Score;
import io.gameloop.examples.balls.SeededRandom;
import io.gameloop.examples.balls.Spawner;
import io.gameloop.examples.balls.Trace;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import io.gameloop.spring.GameLoopConfiguration;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

final class SpringWiring {
  @Configuration(proxyBeanMethods = false)
  @Import(GameLoopConfiguration.class)
  static final class Game {}

  private SpringWiring() {}

  static WiredGame open(Settings settings) {
    var context = new AnnotationConfigApplicationContext();
    context.register(Game.class, FallingBalls.class, Controls.class);
    context.register(
        Arena.class,
        Spawner.class,
        Paddle.class,
        Collisions.class,
        Score.class,
        RoundTimer.class,
        Hud.class,
        Trace.class);
    context.registerBean(GameLoopConfig.class, settings::config);
    context.registerBean(IUpdateAdapter.class, settings::adapter);
    context.registerBean(SeededRandom.class, () -> new SeededRandom(settings.seed()));
    context.refresh();
    return new WiredGame(
        context.getBean(GameLoop.class), context.getBean(FallingBalls.class), context::close);
  }
}

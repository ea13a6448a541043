package io.gameloop.examples.balls.wiring;

import io.gameloop.IGameElement;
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
import io.gameloop.runtime.GameLoop;
import java.util.List;

final class ManualWiring {
  private ManualWiring() {}

  static WiredGame open(Settings settings) {
    GameLoop loop = new GameLoop(settings.config());
    SeededRandom random = new SeededRandom(settings.seed());
    Trace trace = new Trace();
    Arena arena = new Arena(loop, trace);
    Paddle paddle = new Paddle(loop, trace);
    Score score = new Score(trace);
    RoundTimer timer = new RoundTimer(loop, trace);
    Hud hud = new Hud(loop, score, timer, trace);
    Collisions collisions = new Collisions(arena, paddle, loop, trace);
    Spawner spawner = new Spawner(loop, arena, random, trace);

    // In order of class name, which is how a container breaks ties.
    List.<IGameElement>of(arena, collisions, hud, paddle, timer, score, spawner, trace)
        .forEach(loop::add);
    loop.setUpdateAdapter(settings.adapter());
    (settings.config().isAutoStart() ? loop.startAsync() : loop.initializeAsync()).join();

    FallingBalls game = new FallingBalls(new Controls(loop), paddle, arena, spawner, hud, trace);
    return new WiredGame(loop, game, loop::close);
  }
}

package io.gameloop.examples.balls.demo;

import static java.util.Comparator.comparingDouble;

import io.gameloop.examples.balls.FallingBalls;
import io.gameloop.examples.balls.Paddle;

/** Stands in for a player's hands. */
final class Autopilot {
  private Autopilot() {}

  /** Steers towards the lowest ball that is falling and can still be saved. */
  static void steer(FallingBalls game) {
    float distance =
        game.arena().balls().stream()
            .filter(ball -> ball.y(1) > ball.y(0) && ball.y(1) < Paddle.Y)
            .max(comparingDouble(ball -> ball.y(1)))
            .map(ball -> ball.x(1) - game.paddle().x(1))
            .orElse(0f);
    game.controls()
        .steer(Math.abs(distance) < Paddle.HALF_WIDTH / 2 ? 0 : (int) Math.signum(distance));
  }
}

package io.gameloop.examples.balls;

import jakarta.inject.Inject;

/** The parts of one game that a window or a script works with. */
public record FallingBalls(
    Controls controls, Paddle paddle, Arena arena, Spawner spawner, Hud hud, Trace trace) {
  @Inject
  public FallingBalls {}
}

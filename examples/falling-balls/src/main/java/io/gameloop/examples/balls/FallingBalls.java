package io.gameloop.examples.balls;

import jakarta.inject.Inject;

/** The parts of one game that a window or a script works with. */
public record FallingBalls(
    Controls controls, Paddle paddle, Arena arena, Spawner spawner, Hud hud, Trace trace) {
  @Inject
  public FallingBalls {}

  /** Call this after a restore, which gives the paddle the keys that were held at the save. */
  public void afterRestore() {
    controls.assumeDirection(paddle.held());
  }
}

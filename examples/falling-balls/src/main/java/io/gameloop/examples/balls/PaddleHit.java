package io.gameloop.examples.balls;

/** The event of the paddle sending a ball back up. */
public record PaddleHit(Ball ball) {}

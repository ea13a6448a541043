package io.gameloop.examples.balls;

/** The command to drop one extra ball. */
public record DropBall() implements Spawner.Command {}

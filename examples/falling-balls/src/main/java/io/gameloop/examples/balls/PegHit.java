package io.gameloop.examples.balls;

/** The event of a ball hitting a peg. */
public record PegHit(Peg peg) {}

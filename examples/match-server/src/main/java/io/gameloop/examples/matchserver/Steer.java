package io.gameloop.examples.matchserver;

/** The command for a player's input: a direction, with each part -1, 0 or 1. */
record Steer(Connection player, int dx, int dy) {}

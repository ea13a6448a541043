package io.gameloop.examples.matchserver;

/** All input to a match. A connection goes by its id, since it may be on another node. */
sealed interface Command {
  String connection();

  /** Asks for the seat that the token holds, or else a new one. An empty token holds none. */
  record Join(String connection, String token) implements Command {}

  /** Sets a direction, with each part -1, 0 or 1. */
  record Steer(String connection, int dx, int dy) implements Command {}

  /** Says that the client has answered a ping. */
  record Heartbeat(String connection) implements Command {}

  record Leave(String connection) implements Command {}
}

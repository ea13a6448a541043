package io.gameloop.examples.matchserver;

import java.util.Map;

/** All output of a match. Each of its connections hears every event. */
sealed interface Event {
  /** The state after a frame, and the player's id for each connection that has a seat. */
  record Update(State state, Map<String, Integer> players) implements Event {}

  /** Tells a connection that it has no seat. */
  record Dismissed(String connection, Reason reason) implements Event {}

  enum Reason {
    FULL,
    REPLACED,
    SILENT,
    STOPPED
  }
}

package io.gameloop.examples.balls.demo;

import java.util.List;

/** How a scripted round went. The hash covers every callback, from the first init to closing. */
record Outcome(
    List<String> timeline, long frames, int balls, int score, long callbacks, long hash) {
  /** Returns the table's row for it, after the name. */
  String row() {
    return "%7s %6s %6s %10s  %016x".formatted(frames, balls, score, callbacks, hash);
  }
}

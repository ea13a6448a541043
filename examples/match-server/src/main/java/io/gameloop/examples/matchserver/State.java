package io.gameloop.examples.matchserver;

import java.util.List;

/** A match after one step. It is immutable, so other threads can write it out at their own pace. */
record State(long step, List<Player> players, List<Point> coins) {
  record Player(int id, Point at, int score) {}

  record Point(int x, int y) {}
}

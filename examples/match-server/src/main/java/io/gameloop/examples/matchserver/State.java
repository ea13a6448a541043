package io.gameloop.examples.matchserver;

import java.util.List;

/**
 * What the players see of a match. It is immutable, so other threads can write it out at their own
 * pace.
 *
 * @param players those who are connected
 * @param away those whose seats are being kept for them
 */
record State(
    long step,
    List<Player> players,
    List<Player> away,
    List<Point> coins,
    Round round,
    boolean paused) {
  /** No two players of a match have the same colour, which is a number from 0 to 7. */
  record Player(int id, Point at, int score, int colour) {}

  record Point(int x, int y) {}

  /**
   * Once a round is over, its seconds are those until the next. It has several winners after a tie,
   * and none if nobody has scored.
   */
  record Round(int number, double secondsLeft, boolean over, List<Integer> winners) {}
}

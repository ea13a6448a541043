package io.gameloop.examples.balls;

/** The command to move the paddle: left for -1 and right for 1, until a 0 follows. */
public record Steer(int direction) {
  public Steer {
    if (direction < -1 || direction > 1) {
      throw new IllegalArgumentException("A direction is -1, 0 or 1, but was " + direction + ".");
    }
  }
}

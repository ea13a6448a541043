package io.gameloop.examples.balls;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;

/** The field and what is on it. Lengths are in pixels, from the top left. */
@Singleton
public final class Arena {
  public static final int WIDTH = 640;
  public static final int HEIGHT = 620;

  private final List<Peg> pegs = new ArrayList<>();
  private final List<Ball> balls = new ArrayList<>();

  @Inject
  public Arena() {
    for (int row = 0; row < 3; row++) {
      for (int x = 80 + row % 2 * 60; x < WIDTH - 40; x += 120) {
        pegs.add(new Peg(x, 130 + row * 85));
      }
    }
  }

  public List<Peg> pegs() {
    return pegs;
  }

  public List<Ball> balls() {
    return balls;
  }
}

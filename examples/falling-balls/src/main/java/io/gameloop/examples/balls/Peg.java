package io.gameloop.examples.balls;

/** A post that balls bounce off. It lights up when hit. */
public final class Peg {
  public static final float RADIUS = 7;

  final float x;
  final float y;
  float glow;

  Peg(float x, float y) {
    this.x = x;
    this.y = y;
  }

  public float x() {
    return x;
  }

  public float y() {
    return y;
  }

  /** Returns 1 just after a hit, fading to 0. */
  public float glow() {
    return glow;
  }
}

package io.gameloop.examples.balls;

/** One ball. It is plain data, which the {@link Arena} holds and moves. */
public final class Ball {
  /** A copy of a ball, for a save. */
  public record State(
      float hue,
      float radius,
      float x,
      float y,
      float speedX,
      float speedY,
      float previousX,
      float previousY) {
    public State {
      if (!(radius >= 1 && radius <= 100)) {
        throw new IllegalArgumentException("A radius is from 1 to 100, but was " + radius + ".");
      }
    }
  }

  private static final float GRAVITY = 380;

  private final float hue;
  final float radius;
  float x;
  float y;
  float speedX;
  float speedY;
  private float previousX;
  private float previousY;

  /** Makes a ball just above the field. */
  Ball(SeededRandom random) {
    hue = random.between(0, 1);
    radius = random.between(12, 19);
    speedX = random.between(-60, 60);
    x = previousX = random.between(100, Arena.WIDTH - 100);
    y = previousY = -radius;
  }

  Ball(State state) {
    hue = state.hue();
    radius = state.radius();
    x = state.x();
    y = state.y();
    speedX = state.speedX();
    speedY = state.speedY();
    previousX = state.previousX();
    previousY = state.previousY();
  }

  State state() {
    return new State(hue, radius, x, y, speedX, speedY, previousX, previousY);
  }

  void fall(float seconds) {
    previousX = x;
    previousY = y;
    speedY += GRAVITY * seconds;
    x += speedX * seconds;
    y += speedY * seconds;
  }

  /** Returns where to draw it, {@code alpha} of the way from the step before last to the last. */
  public float x(float alpha) {
    return previousX + (x - previousX) * alpha;
  }

  public float y(float alpha) {
    return previousY + (y - previousY) * alpha;
  }

  public float radius() {
    return radius;
  }

  public float hue() {
    return hue;
  }
}

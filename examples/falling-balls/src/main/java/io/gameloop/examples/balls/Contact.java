package io.gameloop.examples.balls;

import org.jspecify.annotations.Nullable;

/** How a ball overlaps a circle: the unit vector from the circle to the ball, and how deeply. */
record Contact(float normalX, float normalY, float depth) {
  /** Returns null if they do not touch. */
  static @Nullable Contact of(Ball ball, float x, float y, float radius) {
    float dx = ball.x - x;
    float dy = ball.y - y;
    float distance = (float) Math.sqrt(dx * dx + dy * dy);
    float depth = ball.radius + radius - distance;
    return depth > 0 && distance > 0 ? new Contact(dx / distance, dy / distance, depth) : null;
  }

  /** Returns how fast a ball of this relative speed closes in, or 0 if it is moving off. */
  float impact(float speedX, float speedY) {
    return Math.max(0, -(speedX * normalX + speedY * normalY));
  }

  /** Gives a ball its share of moving apart, and of the change of speed. */
  void push(Ball ball, float share, float speed) {
    ball.x += share * depth * normalX;
    ball.y += share * depth * normalY;
    ball.speedX += share * speed * normalX;
    ball.speedY += share * speed * normalY;
  }
}

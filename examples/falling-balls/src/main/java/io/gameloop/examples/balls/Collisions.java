package io.gameloop.examples.balls;

import static io.gameloop.GameLoopChannels.GAMEPLAY;

import io.gameloop.GameSystem;
import io.gameloop.IGameEvents;
import io.gameloop.IGameFixedTickable;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;

/** Bounces the balls once everything has moved, and publishes each hit. */
@Singleton
@GameSystem(
    channel = GAMEPLAY,
    after = {Arena.class, Paddle.class})
public final class Collisions implements IGameFixedTickable {
  private static final float BOUNCINESS = 0.8f;
  private static final float LAUNCH_SPEED = 620;
  private static final float GLOW_SECONDS = 0.7f;

  private final Arena arena;
  private final Paddle paddle;
  private final IGameEvents events;
  private final Trace trace;

  @Inject
  public Collisions(Arena arena, Paddle paddle, IGameEvents events, Trace trace) {
    this.arena = arena;
    this.paddle = paddle;
    this.events = events;
    this.trace = trace;
  }

  @Override
  public void fixedTick(float fixedDeltaTime) {
    trace.add("Collisions.fixedTick", fixedDeltaTime);
    for (Peg peg : arena.pegs()) {
      peg.glow = Math.max(0, peg.glow - fixedDeltaTime / GLOW_SECONDS);
    }
    List<Ball> balls = arena.balls();
    for (int i = 0; i < balls.size(); i++) {
      Ball ball = balls.get(i);
      for (int j = 0; j < i; j++) {
        bounceOffEachOther(ball, balls.get(j));
      }
      bounceOffPegs(ball);
      bounceOffPaddle(ball);
      bounceOffWalls(ball);
    }
  }

  private static void bounceOffEachOther(Ball a, Ball b) {
    Contact contact = Contact.of(a, b.x, b.y, b.radius);
    if (contact != null) {
      float impact = contact.impact(a.speedX - b.speedX, a.speedY - b.speedY) * (1 + BOUNCINESS);
      contact.push(a, 0.5f, impact);
      contact.push(b, -0.5f, impact);
    }
  }

  private void bounceOffPegs(Ball ball) {
    for (Peg peg : arena.pegs()) {
      Contact contact = Contact.of(ball, peg.x, peg.y, Peg.RADIUS);
      if (contact != null) {
        contact.push(ball, 1, contact.impact(ball.speedX, ball.speedY) * (1 + BOUNCINESS));
        // A ball that rolls off a peg touches it in every step, which is one hit.
        if (peg.glow < 0.8f) {
          events.publish(new PegHit(peg));
        }
        peg.glow = 1;
      }
    }
  }

  private void bounceOffPaddle(Ball ball) {
    float offset = Math.max(-Paddle.HALF_WIDTH, Math.min(Paddle.HALF_WIDTH, ball.x - paddle.x));
    if (ball.speedY > 0 && Contact.of(ball, paddle.x + offset, Paddle.Y, Paddle.RADIUS) != null) {
      ball.speedX = 2 * offset;
      ball.speedY = -LAUNCH_SPEED;
      events.publish(new PaddleHit(ball));
    }
  }

  private static void bounceOffWalls(Ball ball) {
    float inside = Math.max(ball.radius, Math.min(Arena.WIDTH - ball.radius, ball.x));
    if (inside != ball.x) {
      ball.speedX = Math.copySign(ball.speedX * BOUNCINESS, inside - ball.x);
      ball.x = inside;
    }
  }
}

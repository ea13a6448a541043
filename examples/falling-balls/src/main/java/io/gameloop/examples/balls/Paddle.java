package io.gameloop.examples.balls;

import static io.gameloop.GameLoopChannels.GAMEPLAY;

import io.gameloop.GameSystem;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameInitListener;
import io.gameloop.Transition;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;

/** What the player steers. */
@Singleton
@GameSystem(channel = GAMEPLAY)
public final class Paddle implements IGameInitListener, IGameFixedTickable {
  public static final float Y = Arena.HEIGHT - 44;
  public static final float HALF_WIDTH = 80;
  public static final float RADIUS = 8;
  private static final float SPEED = 720;

  private final Trace trace;
  float x;
  private float previousX;
  private int direction;

  @Inject
  public Paddle(Trace trace) {
    this.trace = trace;
  }

  @Override
  public void onInit(Transition transition) {
    trace.add("Paddle.onInit");
    x = previousX = Arena.WIDTH / 2f;
  }

  @Override
  public void fixedTick(float fixedDeltaTime) {
    float margin = HALF_WIDTH + RADIUS;
    previousX = x;
    x = Math.max(margin, Math.min(Arena.WIDTH - margin, x + direction * SPEED * fixedDeltaTime));
    trace.add("Paddle.fixedTick", x);
  }

  /** Moves left for -1 and right for 1, until it is given 0. */
  public void steer(int direction) {
    this.direction = direction;
  }

  public float x(float alpha) {
    return previousX + (x - previousX) * alpha;
  }
}

package io.gameloop.examples.balls;

import static io.gameloop.GameLoopChannels.GAMEPLAY;

import io.gameloop.GameSystem;
import io.gameloop.IGameDestroyListener;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameRegistry;
import io.gameloop.inject.GameLoopElement;
import jakarta.inject.Inject;
import java.util.Random;

/** Made during play by a {@code Provider<Ball>}. It registers itself, and leaves when missed. */
@GameSystem(channel = GAMEPLAY, autoRegister = false)
public final class Ball extends GameLoopElement
    implements IGameFixedTickable, IGameDestroyListener {
  private static final float GRAVITY = 380;

  private final Arena arena;
  private final Trace trace;
  private final float hue;
  final float radius;
  float x;
  float y;
  float speedX;
  float speedY;
  private float previousX;
  private float previousY;

  @Inject
  public Ball(IGameRegistry registry, Arena arena, Random random, Trace trace) {
    super(registry);
    this.arena = arena;
    this.trace = trace;
    hue = random.nextFloat();
    radius = random.nextFloat(12, 19);
    speedX = random.nextFloat(-60, 60);
    x = previousX = random.nextFloat(100, Arena.WIDTH - 100);
    y = previousY = -radius;
    arena.balls().add(this);
    configure(GAMEPLAY);
    tryRegister(); // Last, so that nothing half-built can tick.
  }

  @Override
  public void fixedTick(float fixedDeltaTime) {
    previousX = x;
    previousY = y;
    speedY += GRAVITY * fixedDeltaTime;
    x += speedX * fixedDeltaTime;
    y += speedY * fixedDeltaTime;
    trace.add("Ball.fixedTick", x + y);
    if (y - radius > Arena.HEIGHT) {
      leave();
    }
  }

  @Override
  public void onDestroy() {
    trace.add("Ball.onDestroy", hue);
  }

  void leave() {
    arena.balls().remove(this);
    tryUnregister();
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

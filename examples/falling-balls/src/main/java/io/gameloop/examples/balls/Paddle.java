package io.gameloop.examples.balls;

import static io.gameloop.GameLoopChannels.GAMEPLAY;

import io.gameloop.GameState;
import io.gameloop.GameSystem;
import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameLoop;
import io.gameloop.IGameSaveable;
import io.gameloop.Transition;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;

/** What the player steers. */
@Singleton
@GameSystem(channel = GAMEPLAY)
public final class Paddle
    implements IGameInitListener,
        IGameCommandHandler<Steer>,
        IGameFixedTickable,
        IGameSaveable<Paddle.State> {
  /** What a save holds. */
  public record State(float x, float previousX, int held, int pressed) {}

  public static final float Y = Arena.HEIGHT - 44;
  public static final float HALF_WIDTH = 80;
  public static final float RADIUS = 8;
  private static final float SPEED = 720;

  private final IGameLoop loop;
  private final Trace trace;
  float x;
  private float previousX;
  private int held;
  private int pressed;

  @Inject
  public Paddle(IGameLoop loop, Trace trace) {
    this.loop = loop;
    this.trace = trace;
  }

  @Override
  public void onInit(Transition transition) {
    trace.add("Paddle.onInit");
    x = previousX = Arena.WIDTH / 2f;
    pressed = 0;
  }

  @Override
  public Class<Steer> getCommandType() {
    return Steer.class;
  }

  @Override
  public void handle(Steer steer) {
    trace.add("Paddle.handle", steer.direction());
    held = steer.direction();
    // A key may be up again before the next step. That tap still moves the paddle once.
    if (held != 0 && loop.getChannelState(GAMEPLAY) == GameState.PLAY) {
      pressed = held;
    }
  }

  @Override
  public void fixedTick(float fixedDeltaTime) {
    int direction = pressed != 0 ? pressed : held;
    pressed = 0;
    float margin = HALF_WIDTH + RADIUS;
    previousX = x;
    x = Math.max(margin, Math.min(Arena.WIDTH - margin, x + direction * SPEED * fixedDeltaTime));
    trace.add("Paddle.fixedTick", x);
  }

  public float x(float alpha) {
    return previousX + (x - previousX) * alpha;
  }

  int held() {
    return held;
  }

  @Override
  public String getSaveKey() {
    return "paddle";
  }

  @Override
  public Class<State> getSaveType() {
    return State.class;
  }

  @Override
  public State save() {
    return new State(x, previousX, held, pressed);
  }

  @Override
  public void restore(State state) {
    x = state.x();
    previousX = state.previousX();
    held = state.held();
    pressed = state.pressed();
  }
}

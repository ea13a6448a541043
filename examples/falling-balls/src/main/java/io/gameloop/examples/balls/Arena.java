package io.gameloop.examples.balls;

import static io.gameloop.GameLoopChannels.GAMEPLAY;

import io.gameloop.GameSystem;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameLoop;
import io.gameloop.IGameSaveable;
import io.gameloop.Transition;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;

/**
 * Holds the pegs and the balls, and lets the balls fall. Lengths are in pixels, from the top left.
 */
@Singleton
@GameSystem(channel = GAMEPLAY)
public final class Arena
    implements IGameInitListener, IGameFixedTickable, IGameSaveable<Arena.State> {
  /** What a save holds: the balls, and the glow of each peg. */
  public record State(List<Ball.State> balls, List<Float> glows) {}

  public static final int WIDTH = 640;
  public static final int HEIGHT = 620;

  private final IGameLoop loop;
  private final Trace trace;
  private final List<Peg> pegs = new ArrayList<>();
  private final List<Ball> balls = new ArrayList<>();

  @Inject
  public Arena(IGameLoop loop, Trace trace) {
    this.loop = loop;
    this.trace = trace;
    for (int row = 0; row < 3; row++) {
      for (int x = 80 + row % 2 * 60; x < WIDTH - 40; x += 120) {
        pegs.add(new Peg(x, 130 + row * 85));
      }
    }
  }

  @Override
  public void onInit(Transition transition) {
    trace.add("Arena.onInit");
    // Gameplay's timers then count fixed steps, so a round goes the same way at any frame rate.
    loop.setChannelFixed(GAMEPLAY, true);
    balls.clear();
    pegs.forEach(peg -> peg.glow = 0);
  }

  @Override
  public void fixedTick(float fixedDeltaTime) {
    trace.add("Arena.fixedTick", fixedDeltaTime);
    for (Ball ball : balls) {
      ball.fall(fixedDeltaTime);
      trace.add("Ball.fall", ball.x + ball.y);
    }
    balls.removeIf(ball -> ball.y - ball.radius > HEIGHT);
  }

  public List<Peg> pegs() {
    return pegs;
  }

  public List<Ball> balls() {
    return balls;
  }

  @Override
  public String getSaveKey() {
    return "arena";
  }

  @Override
  public Class<State> getSaveType() {
    return State.class;
  }

  @Override
  public State save() {
    return new State(
        balls.stream().map(Ball::state).toList(), pegs.stream().map(Peg::glow).toList());
  }

  @Override
  public void restore(State state) {
    // People edit saves. If this throws, the loop puts the game back as it was.
    if (state.glows().size() != pegs.size()
        || !state.glows().stream().allMatch(glow -> glow >= 0 && glow <= 1)) {
      throw new IllegalArgumentException("glows must be " + pegs.size() + " numbers from 0 to 1.");
    }
    for (int i = 0; i < pegs.size(); i++) {
      pegs.get(i).glow = state.glows().get(i);
    }
    balls.clear();
    state.balls().forEach(ball -> balls.add(new Ball(ball)));
  }
}

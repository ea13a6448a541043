package io.gameloop.examples.balls;

import static io.gameloop.GameLoopChannels.GAMEPLAY;

import io.gameloop.GameSystem;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameSaveable;
import io.gameloop.Transition;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;

/** Counts the points of this round, from the hits that {@link Collisions} publishes. */
@Singleton
@GameSystem(channel = GAMEPLAY)
public final class Score implements IGameInitListener, IGameSaveable<Score.State> {
  /** What a save holds. */
  public record State(int points) {}

  private final Trace trace;
  private int points;

  @Inject
  public Score(Trace trace) {
    this.trace = trace;
  }

  @Override
  public void onInit(Transition transition) {
    trace.add("Score.onInit");
    points = 0;
    // This scope closes before the next init, so a restart does not subscribe twice.
    transition.scope().subscribe(PegHit.class, hit -> add(1));
    transition.scope().subscribe(PaddleHit.class, hit -> add(10));
  }

  private void add(int more) {
    trace.add("Score.add", more);
    points += more;
  }

  int points() {
    return points;
  }

  @Override
  public String getSaveKey() {
    return "score";
  }

  @Override
  public Class<State> getSaveType() {
    return State.class;
  }

  @Override
  public State save() {
    return new State(points);
  }

  @Override
  public void restore(State state) {
    points = state.points();
  }
}

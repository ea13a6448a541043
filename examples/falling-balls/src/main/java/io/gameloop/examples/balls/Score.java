package io.gameloop.examples.balls;

import static io.gameloop.GameLoopChannels.GAMEPLAY;

import io.gameloop.GameSystem;
import io.gameloop.IGameInitListener;
import io.gameloop.Transition;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;

/** The points of this round. */
@Singleton
@GameSystem(channel = GAMEPLAY)
public final class Score implements IGameInitListener {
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
  }

  void add(int more) {
    points += more;
  }

  int points() {
    return points;
  }
}

package io.gameloop.examples.balls;

import static io.gameloop.GameLoopChannels.GAMEPLAY;

import io.gameloop.GameSystem;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameStartedListener;
import io.gameloop.Transition;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;

/** Drops a ball every 1.2 seconds of Gameplay's time. */
@Singleton
@GameSystem(channel = GAMEPLAY)
public final class Spawner implements IGameInitListener, IGameStartedListener {
  private final Provider<Ball> newBall;
  private final Arena arena;
  private final Trace trace;
  private int spawned;

  @Inject
  public Spawner(Provider<Ball> newBall, Arena arena, Trace trace) {
    this.newBall = newBall;
    this.arena = arena;
    this.trace = trace;
  }

  @Override
  public void onInit(Transition transition) {
    trace.add("Spawner.onInit");
    List.copyOf(arena.balls()).forEach(Ball::leave);
  }

  @Override
  public void onStartGame(Transition transition) {
    trace.add("Spawner.onStartGame");
    // This scope is in our channel and closes after our stop, so the timer needs no clean-up.
    transition.scope().every(Duration.ofMillis(1200), this::spawn);
  }

  private void spawn() {
    spawned++;
    trace.add("Spawner.spawn", newBall.get().x);
  }

  /** Returns the number of balls dropped in all rounds. */
  public int spawned() {
    return spawned;
  }
}

package io.gameloop.examples.balls;

import static io.gameloop.GameLoopChannels.GAMEPLAY;

import io.gameloop.GameSystem;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameManager;
import io.gameloop.IGamePausedListener;
import io.gameloop.IGameResumedListener;
import io.gameloop.IGameStoppedListener;
import io.gameloop.IGameTickable;
import io.gameloop.Transition;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;

/** Stops the game after 30 seconds of Gameplay's time. */
@Singleton
@GameSystem(channel = GAMEPLAY)
public final class RoundTimer
    implements IGameInitListener,
        IGameTickable,
        IGamePausedListener,
        IGameResumedListener,
        IGameStoppedListener {
  public static final float ROUND_SECONDS = 30;

  private final IGameManager game;
  private final Trace trace;
  private double remainingSeconds;

  @Inject
  public RoundTimer(IGameManager game, Trace trace) {
    this.game = game;
    this.trace = trace;
  }

  @Override
  public void onInit(Transition transition) {
    trace.add("RoundTimer.onInit");
    remainingSeconds = ROUND_SECONDS;
  }

  @Override
  public void tick(float deltaTime) {
    trace.add("RoundTimer.tick", deltaTime);
    remainingSeconds = Math.max(0, remainingSeconds - deltaTime);
    if (remainingSeconds == 0) {
      game.stopAsync();
    }
  }

  // A paused channel does not tick, so these three have nothing to do but show in the trace.

  @Override
  public void onPauseGame(Transition transition) {
    trace.add("RoundTimer.onPauseGame");
  }

  @Override
  public void onResumeGame(Transition transition) {
    trace.add("RoundTimer.onResumeGame");
  }

  @Override
  public void onStopGame(Transition transition) {
    trace.add("RoundTimer.onStopGame");
  }

  float remainingSeconds() {
    return (float) remainingSeconds;
  }
}

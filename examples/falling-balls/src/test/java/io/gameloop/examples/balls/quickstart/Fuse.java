package io.gameloop.examples.balls.quickstart;

import static io.gameloop.GameLoopChannels.GAMEPLAY;

import io.gameloop.GameSystem;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameManager;
import io.gameloop.IGameTickable;
import io.gameloop.Transition;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;

@Singleton
@GameSystem(channel = GAMEPLAY)
final class Fuse implements IGameInitListener, IGameTickable {
  private final IGameManager game;
  private float remainingSeconds;

  @Inject
  Fuse(IGameManager game) {
    this.game = game;
  }

  @Override
  public void onInit(Transition transition) {
    remainingSeconds = 0.5f;
  }

  @Override
  public void tick(float deltaTime) {
    remainingSeconds -= deltaTime;
    if (remainingSeconds <= 0) {
      System.out.println("Boom!");
      game.stopAsync();
    }
  }
}

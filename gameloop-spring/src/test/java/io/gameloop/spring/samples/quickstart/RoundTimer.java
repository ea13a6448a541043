package io.gameloop.spring.samples.quickstart;

import static io.gameloop.GameLoopChannels.GAMEPLAY;

import io.gameloop.GameSystem;
import io.gameloop.IGameManager;
import io.gameloop.IGameTickable;
import org.springframework.stereotype.Component;

@Component
@GameSystem(channel = GAMEPLAY)
class RoundTimer implements IGameTickable {
  private final IGameManager game;
  private float remainingSeconds = 30;

  RoundTimer(IGameManager game) {
    this.game = game;
  }

  @Override
  public void tick(float deltaTime) {
    remainingSeconds -= deltaTime;
    if (remainingSeconds <= 0) {
      game.stopAsync();
    }
  }
}

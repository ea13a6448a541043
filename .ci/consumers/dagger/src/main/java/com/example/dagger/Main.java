package com.example.dagger;

import com.example.game.Countdown;
import dagger.Component;
import io.gameloop.dagger.GameLoopComponent;
import io.gameloop.dagger.GameLoopModule;
import io.gameloop.inject.GameLoopStarter;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;

final class Main {
  /** Systems is generated from the systems of this compilation, so it needs one here. */
  @Singleton
  static final class OwnCountdown extends Countdown {
    @Inject
    OwnCountdown() {}
  }

  @Singleton
  @Component(modules = {GameLoopModule.class, Systems.class})
  interface Game extends GameLoopComponent {
    OwnCountdown countdown();
  }

  public static void main(String[] args) throws InterruptedException {
    Game game = DaggerMain_Game.create();
    try (GameLoopStarter starter = game.starter()) {
      starter.start();
      game.countdown().awaitTicks(Main.class);
    }
  }
}

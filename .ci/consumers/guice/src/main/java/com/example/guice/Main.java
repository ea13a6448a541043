package com.example.guice;

import com.example.game.Countdown;
import com.google.inject.Guice;
import com.google.inject.Injector;
import io.gameloop.guice.GameLoopModule;
import io.gameloop.inject.GameLoopStarter;

final class Main {
  public static void main(String[] args) throws InterruptedException {
    Injector injector =
        Guice.createInjector(new GameLoopModule(), GameLoopModule.systems(Countdown.class));
    try (GameLoopStarter starter = GameLoopModule.starter(injector)) {
      starter.start();
      injector.getInstance(Countdown.class).awaitTicks(Main.class);
    }
  }
}

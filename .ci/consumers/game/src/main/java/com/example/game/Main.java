package com.example.game;

import io.gameloop.host.FixedRateAdapter;
import io.gameloop.runtime.GameLoop;

final class Main {
  public static void main(String[] args) throws InterruptedException {
    try (GameLoop loop = new GameLoop()) {
      Countdown countdown = new Countdown();
      loop.register(countdown).gameplay().add();
      loop.setUpdateAdapter(FixedRateAdapter.hz(60));
      loop.startAsync();
      countdown.awaitTicks(Main.class);
    }
  }
}

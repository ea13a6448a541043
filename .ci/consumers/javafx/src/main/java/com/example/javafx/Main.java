package com.example.javafx;

import com.example.game.Countdown;
import io.gameloop.javafx.JavaFxAdapter;
import io.gameloop.runtime.GameLoop;
import javafx.application.Platform;

final class Main {
  public static void main(String[] args) throws InterruptedException {
    Platform.startup(() -> {});
    try (GameLoop loop = new GameLoop()) {
      Countdown countdown = new Countdown();
      loop.add(countdown);
      loop.setUpdateAdapter(JavaFxAdapter.everyPulse());
      loop.startAsync();
      countdown.awaitTicks(Main.class);
    } finally {
      Platform.exit();
    }
  }
}

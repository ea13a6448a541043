package com.example.spring;

import com.example.game.Countdown;
import io.gameloop.spring.GameLoopConfiguration;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;

final class Main {
  public static void main(String[] args) throws InterruptedException {
    try (var context =
        new AnnotationConfigApplicationContext(GameLoopConfiguration.class, Countdown.class)) {
      context.getBean(Countdown.class).awaitTicks(Main.class);
    }
  }
}

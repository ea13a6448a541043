package com.example.game;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.gameloop.GameSystem;
import io.gameloop.IGameTickable;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.concurrent.CountDownLatch;

@Singleton
@GameSystem
public class Countdown implements IGameTickable {
  private final CountDownLatch ticks = new CountDownLatch(3);

  @Inject
  public Countdown() {}

  @Override
  public void tick(float deltaTime) {
    ticks.countDown();
  }

  public void awaitTicks(Class<?> main) throws InterruptedException {
    if (!ticks.await(30, SECONDS)) {
      throw new AssertionError("The system did not tick.");
    }
    String path = main.getModule().isNamed() ? "module" : "class";
    System.out.println(main.getPackageName() + " ticks on the " + path + " path");
  }
}

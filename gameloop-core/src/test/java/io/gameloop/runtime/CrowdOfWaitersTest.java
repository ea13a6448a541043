package io.gameloop.runtime;

import io.gameloop.ElementHandle;
import io.gameloop.IGameTickable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Many elements wait for one class. A new element of that class is put ahead of them instead of
 * moving them all, and that must never show in the order.
 */
final class CrowdOfWaitersTest extends LoopFixture {
  private final class Awaited implements IGameTickable {
    @Override
    public void tick(float deltaTime) {
      journal.add("awaited");
    }
  }

  private IGameTickable ticking(String name) {
    return deltaTime -> journal.add(name);
  }

  private ElementHandle awaited;

  @BeforeEach
  void addTheCrowdAndThenWhatItWaitsFor() {
    for (int i = 0; i < 5; i++) {
      loop.register(ticking("w")).priority(30).after(Awaited.class).add();
    }
    play();
    frame();
    awaited = loop.register(new Awaited()).priority(10).add();
    frame();
    heard("w w w w w awaited w w w w w");
  }

  @ParameterizedTest
  @CsvSource({
    "40, new awaited w w w w w",
    "20, new awaited w w w w w",
    "10, awaited w w w w w new"
  })
  void unrelatedElementIsPlacedByTheAwaitedOnesOwnPriority(int priority, String order) {
    loop.register(ticking("new")).priority(priority).add();
    frame();
    heard(order);
  }

  @Test
  void awaitedElementGoesBackBehindOneThatCameBetween() {
    loop.register(ticking("high")).priority(25).add();
    frame();
    forget();
    loop.register(ticking("low")).priority(15).add();
    loop.register(ticking("last")).priority(5).add();
    frame();
    heard("high low awaited w w w w w last");
  }

  @Test
  void awaitedElementThatHasLeftStaysAway() {
    loop.remove(awaited);
    loop.register(ticking("new")).priority(20).add();
    frame();
    heard("w w w w w new");
  }
}

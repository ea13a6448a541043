package io.gameloop.micrometer;

import io.gameloop.IGameTickable;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.inject.GameRooms;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Loops and rooms on a clock that the test moves. */
final class Games {
  private final AtomicLong clock = new AtomicLong();

  final GameLoopConfig config =
      GameLoopConfig.defaults()
          .withName("arena")
          .withFixedTimestep(Duration.ofMillis(20))
          .withTimeProvider(clock::get)
          .withLogger((level, message, cause) -> {});

  void pass(long millis) {
    clock.addAndGet(TimeUnit.MILLISECONDS.toNanos(millis));
  }

  IGameTickable systemThatTakes(long millis) {
    return deltaTime -> pass(millis);
  }

  static IGameTickable systemThatThrows() {
    return new IGameTickable() {
      @Override
      public void tick(float deltaTime) {
        throw new IllegalStateException();
      }
    };
  }

  GameRooms rooms(IUpdateAdapter adapter, int max) {
    return new GameRooms(
        adapter,
        max,
        config,
        setup ->
            GameLoopStarter.owning(new GameLoop(setup.config()), setup.adapter(), found -> {}));
  }
}

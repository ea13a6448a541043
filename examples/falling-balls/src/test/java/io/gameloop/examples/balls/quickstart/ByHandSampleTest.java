package io.gameloop.examples.balls.quickstart;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GamePhase;
import io.gameloop.GameState;
import io.gameloop.IGameLoop;
import io.gameloop.host.FixedRateAdapter;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ByHandSampleTest {
  @Test
  void fuseBurnsDown() {
    GameLoop loop = new GameLoop();
    loop.add(new Fuse(loop));
    loop.setUpdateAdapter(FixedRateAdapter.hz(60)); // or call loop.frame(nanos) yourself
    loop.startAsync();
    awaitStop(loop);
    loop.close();
  }

  static void awaitStop(IGameLoop loop) {
    var stopped = new CompletableFuture<Void>();
    loop.hook(
        GamePhase.LATE,
        "test",
        () -> {
          if (loop.getState() == GameState.STOP) {
            stopped.complete(null);
          }
        });
    assertThat(stopped).succeedsWithin(Duration.ofSeconds(30));
  }
}

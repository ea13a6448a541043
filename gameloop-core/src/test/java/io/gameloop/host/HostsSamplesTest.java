package io.gameloop.host;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameState;
import io.gameloop.Subscription;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** The core's samples in docs/hosts.md. */
class HostsSamplesTest {

  @Test
  void aThreadOfItsOwn() {
    try (GameLoop loop = new GameLoop()) {
      loop.setUpdateAdapter(FixedRateAdapter.hz(60).withMaxLateFrames(2));
      loop.startAsync().join();

      assertThat(loop.getState()).isEqualTo(GameState.PLAY);
    }
  }

  @Test
  void aPool() {
    GameLoop match = new GameLoop();
    GameLoop world = new GameLoop();

    try (LoopPool pool = new LoopPool(2)) {
      match.setUpdateAdapter(pool.hz(20));
      world.setUpdateAdapter(pool.every(Duration.ofMillis(600)));
    } // closes both loops

    assertThat(match.getState()).isEqualTo(GameState.DESTROYED);
    assertThat(world.getState()).isEqualTo(GameState.DESTROYED);
  }

  record ExecutorAdapter(ScheduledExecutorService executor) implements IUpdateAdapter {
    @Override
    public Subscription initialize(FrameTarget target) {
      FrameStopwatch stopwatch = new FrameStopwatch(FrameStopwatch.DEFAULT_MAX_DELTA);
      Runnable frame = () -> stopwatch.runFrame(target);
      Future<?> frames = executor.scheduleWithFixedDelay(frame, 0, 16, TimeUnit.MILLISECONDS);
      return () -> frames.cancel(false);
    }
  }

  @Test
  void aHostOfYourOwn() {
    ScheduledExecutorService executor = Executors.newSingleThreadScheduledExecutor();
    try (GameLoop loop = new GameLoop()) {
      loop.setUpdateAdapter(new ExecutorAdapter(executor));
      loop.startAsync().join();

      assertThat(loop.getState()).isEqualTo(GameState.PLAY);
    } finally {
      executor.shutdown();
    }
  }
}

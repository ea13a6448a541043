package io.gameloop.testkit;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameLoopError;
import io.gameloop.GameState;
import io.gameloop.IGameManager;
import io.gameloop.IGameTickable;
import io.gameloop.engine.GameEngine;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The samples of docs/testing.md. */
class TestingSamplesTest {
  @Nested
  @GameLoopTest
  class RoundTimerTest {
    @Test
    void stopsTheGameAfterThirtySeconds(TestLoop game) {
      game.loop().add(new RoundTimer(game.loop()));

      game.start().advance(Duration.ofSeconds(29));
      assertThat(game.loop().getState()).isEqualTo(GameState.PLAY);

      game.advanceUntil(() -> game.loop().getState() == GameState.STOP, Duration.ofSeconds(2));
    }
  }

  @Nested
  class Configured {
    private final GameLoopConfig config =
        GameLoopConfig.defaults().withFixedRate(20).withLogger((level, message, cause) -> {});

    @RegisterExtension final GameLoopExtension loops = new GameLoopExtension(config);

    @Test
    void expectsAnError(TestLoop game) {
      game.loop().once(Duration.ZERO, () -> Integer.parseInt("ten"));
      game.start().advanceFrames(1);

      assertThat(game.takeErrors()).extracting(GameLoopError::callback).containsExactly("timer");
    }

    @Test
    void recordsAnOrder(TestLoop game) {
      List<String> journal = new ArrayList<>();
      RecordingElement input = new RecordingElement("input", journal::add);
      game.loop().add(new RecordingElement("physics", journal::add));
      game.loop().register(input).high().add();

      game.start().advanceFrames(2);

      assertThat(journal).containsSubsequence("input.tick", "physics.tick");
      assertThat(input.lifecycle()).containsExactly("onInit", "onStartGame");
      assertThat(input.count("tick")).isEqualTo(2);
    }

    @Test
    void recordsEvents(TestLoop game) {
      GameLoop loop = game.loop();
      loop.setChannelFixed(GAMEPLAY, true);
      loop.every(Duration.ofMillis(300), () -> loop.publish(new WaveSpawned()), GAMEPLAY);
      List<WaveSpawned> waves = game.recordEvents(WaveSpawned.class);

      game.start().advance(Duration.ofSeconds(1), Duration.ofMillis(40)); // 25 frames a second

      assertThat(waves).hasSize(3);
    }
  }

  @Test
  void drivesAnEnginesLoop() {
    try (GameEngine engine = new GameEngine(GameLoopConfig.defaults(), IUpdateAdapter.MANUAL);
        TestLoop game = TestLoop.driving(engine.loop())) {
      game.await(engine.start());
      game.advanceFrames(10);
      assertThat(engine.loop().getFrameIndex()).isEqualTo(10);
    }
  }

  private record WaveSpawned() {}

  private static final class RoundTimer implements IGameTickable {
    private final IGameManager game;
    private float remainingSeconds = 30;

    RoundTimer(IGameManager game) {
      this.game = game;
    }

    @Override
    public void tick(float deltaTime) {
      remainingSeconds -= deltaTime;
      if (remainingSeconds <= 0) {
        game.stopAsync();
      }
    }
  }
}

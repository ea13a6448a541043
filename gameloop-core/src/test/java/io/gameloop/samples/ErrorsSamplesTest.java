package io.gameloop.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.IGameElement;
import io.gameloop.IGameLoopLogger;
import io.gameloop.IUpdateable;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The samples of docs/errors-and-limits.md. */
final class ErrorsSamplesTest {
  private final IllegalStateException failure = new IllegalStateException("no path");
  private final IUpdateable faulty =
      () -> {
        throw failure;
      };
  private final List<String> lines = new ArrayList<>();
  private final IGameLoopLogger logger = (level, message, cause) -> lines.add(message);

  @Test
  void errorListenerRemovesAFaultyElement() {
    try (GameLoop loop = new GameLoop(GameLoopConfig.defaults().withLogger(logger))) {
      loop.onError(
          error -> {
            if (error.source() instanceof IGameElement element) {
              loop.remove(element);
            }
          });
      loop.add(faulty);
      loop.startAsync();
      loop.step(1);
      assertThat(loop.contains(faulty)).isFalse();
      assertThat(lines).hasSize(1);
    }
  }

  @Test
  void strictLoopThrowsFromTheFrame() {
    GameLoopConfig config =
        GameLoopConfig.defaults().withName("arena").withLogger(logger).withThrowOnErrors(true);
    try (GameLoop loop = new GameLoop(config)) {
      loop.add(faulty);
      loop.startAsync();
      assertThatThrownBy(() -> loop.step(1)).isSameAs(failure);
    }
  }
}

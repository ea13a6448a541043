package io.gameloop.tools;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.IGameCommandHandler;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;

/** A loop that is driven by hand, with a counter and a handler that writes its commands down. */
abstract class ToolsFixture {
  final List<String> calls = new ArrayList<>();
  final List<String> log = new ArrayList<>();
  final RuntimeException boom = new IllegalStateException("boom");
  private final List<GameLoop> loops = new ArrayList<>();
  Counter counter;
  GameLoop loop = newGame();

  /** Makes another game, which {@link #counter} then belongs to. */
  final GameLoop newGame() {
    GameLoop game =
        new GameLoop(
            GameLoopConfig.defaults()
                .withFixedTimestep(ofMillis(10))
                .withLogger((level, message, cause) -> log.add(message)));
    loops.add(game);
    counter = new Counter("counter");
    game.add(counter);
    game.add(
        new IGameCommandHandler<String>() {
          @Override
          public Class<String> getCommandType() {
            return String.class;
          }

          @Override
          public void handle(String command) {
            calls.add(command + "@" + game.getFrameIndex());
          }
        });
    return game;
  }

  @AfterEach
  final void closeLoops() {
    loops.forEach(GameLoop::close);
  }

  final MemorySource savedAfter(int frames) {
    loop.startAsync();
    loop.step(frames);
    return MemorySource.of(loop);
  }

  final void heard(String expected) {
    assertThat(String.join(" ", calls)).isEqualTo(expected);
    calls.clear();
  }

  @SuppressWarnings("DoNotCallSuggester") // Throwing is what it is called for.
  final void explode() {
    throw boom;
  }
}

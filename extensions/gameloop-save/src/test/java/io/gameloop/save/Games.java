package io.gameloop.save;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameElement;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** Makes loops that are driven by hand, and closes them after each test. */
abstract class Games {
  @TempDir Path directory;
  final List<String> log = new CopyOnWriteArrayList<>();
  private final List<GameLoop> loops = new ArrayList<>();

  final GameLoopConfig config() {
    return GameLoopConfig.defaults()
        .withFixedTimestep(ofMillis(10))
        .withLogger((level, message, cause) -> log.add(message));
  }

  final GameLoop newLoop(IGameElement... elements) {
    return newLoop(config(), elements);
  }

  final GameLoop newLoop(GameLoopConfig config, IGameElement... elements) {
    GameLoop loop = new GameLoop(config);
    loops.add(loop);
    for (IGameElement element : elements) {
      loop.add(element);
    }
    return loop;
  }

  final GameLoop started(IGameElement... elements) {
    GameLoop loop = newLoop(elements);
    loop.startAsync().join();
    return loop;
  }

  @AfterEach
  final void closeLoops() {
    loops.forEach(GameLoop::close);
  }

  static <C> IGameCommandHandler<C> handler(Class<C> type, Consumer<C> action) {
    return new IGameCommandHandler<>() {
      @Override
      public Class<C> getCommandType() {
        return type;
      }

      @Override
      public void handle(C command) {
        action.accept(command);
      }
    };
  }

  static String json(GameLoop loop) {
    return json(GameSaves.of(loop));
  }

  static String json(GameSaves saves) {
    return new String(saves.save().join().toBytes(), UTF_8);
  }

  static GameSave parse(String json) {
    return GameSave.fromBytes(json.getBytes(UTF_8));
  }

  static void restore(GameLoop loop, String json) {
    GameSaves.of(loop).restore(parse(json)).join();
  }

  static void assertFails(CompletableFuture<?> future, String... parts) {
    assertThatThrownBy(future::join)
        .cause()
        .isInstanceOf(SaveException.class)
        .hasMessageContainingAll(parts);
  }
}

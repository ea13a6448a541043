package io.gameloop.save;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameLoopError;
import io.gameloop.IGameSaveable;
import io.gameloop.IGameTickable;
import io.gameloop.runtime.GameLoop;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** The samples of docs/saves.md. */
class ManualSamplesTest extends Games {
  static final class Wallet implements IGameSaveable<Wallet.State> {
    record State(int gold) {}

    int gold;

    @Override
    public String getSaveKey() {
      return "wallet";
    }

    @Override
    public Class<State> getSaveType() {
      return State.class;
    }

    @Override
    public State save() {
      return new State(gold);
    }

    @Override
    public void restore(State state) {
      gold = state.gold();
    }
  }

  private final Wallet wallet = new Wallet();

  private GameSaves newGame() {
    Wallet own = new Wallet();
    return GameSaves.of(newLoop(own, (IGameTickable) delta -> own.gold++));
  }

  @Test
  void saving() throws IOException {
    GameLoop loop = started(wallet);
    Path file = directory.resolve("slot.json");
    wallet.gold = 5;

    GameSaves saves = GameSaves.of(loop);
    saves.save().join().write(file);
    wallet.gold = 0;
    saves.restore(GameSave.read(file)).join();

    assertThat(wallet.gold).isEqualTo(5);
  }

  @Test
  void migrating() {
    record Old(int coins) {}
    GameSave old = parse(json(started(new Box<>("wallet", new Old(8)))));
    Box<Wallet.State> now = new Box<>("wallet", new Wallet.State(0));
    now.version = 2;
    GameLoop loop = started(now);

    SaveFormat format =
        SaveFormat.defaults()
            .withMigration("wallet", 1, state -> state.set("gold", state.remove("coins")));
    GameSaves saves = GameSaves.of(loop, format);

    saves.restore(old).join();
    assertThat(now.state.gold()).isEqualTo(8);
  }

  @Test
  void gameSavesAllOfItsState() {
    assertThat(SaveCheck.run(this::newGame, 600, 600)).isEmpty();
  }

  @Test
  void recording() throws IOException {
    GameSaves saves = newGame();
    GameLoop loop = saves.loop();
    Path file = directory.resolve("run.rec");

    try (GameRecorder recorder = GameRecorder.start(saves, file, 60)) {
      loop.startAsync();
      loop.step(600);
    }
    Optional<Divergence> divergence = GameReplay.read(file).play(newGame());

    assertThat(divergence).isEmpty();
  }

  @Test
  void blackBox() throws IOException {
    GameSaves saves = newGame();
    GameLoop loop = saves.loop();
    Path file = directory.resolve("crash.rec");
    CompletableFuture<GameLoopError> firstError = new CompletableFuture<>();

    GameRecorder blackBox = GameRecorder.keepLast(saves, Duration.ofMinutes(2), 60);
    loop.onError(firstError::complete);
    CompletableFuture<Void> written = firstError.thenCompose(error -> blackBox.write(file));

    loop.once(ofMillis(30), () -> Integer.parseInt("boom"));
    loop.startAsync();
    loop.step(9);
    written.join();
    assertThat(GameReplay.read(file).frames()).isEqualTo(3);
  }
}

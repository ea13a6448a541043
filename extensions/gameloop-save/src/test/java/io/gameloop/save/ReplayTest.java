package io.gameloop.save;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonTypeName;
import io.gameloop.GamePhase;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameInputSource;
import io.gameloop.IGameTickable;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReplayTest extends Games {
  record Add(int amount) {}

  record Hit(List<Integer> damage) {}

  interface Open {}

  record Hidden(int amount) implements Open {}

  record Broken(Random random) {}

  /** A game whose one state is a sum. */
  private final class Sum {
    final Box<Integer> total = new Box<>("total", 0);
    final GameLoop loop;
    GameSaves saves;

    Sum() {
      this(config());
    }

    Sum(GameLoopConfig config) {
      loop = newLoop(config, total, handler(Add.class, add -> total.state += 100 / add.amount()));
      loop.add(handler(Open.class, open -> total.state += ((Hidden) open).amount()));
      loop.subscribe(Hit.class, hit -> total.state += hit.damage().remove(0));
      saves = GameSaves.of(loop);
    }
  }

  private Path file;
  private Sum game;

  @BeforeEach
  void newGame() {
    file = directory.resolve("run.rec");
    game = new Sum();
  }

  private GameReplay record(Consumer<GameLoop> run) throws IOException {
    try (GameRecorder recorder = GameRecorder.start(game.saves, file, 1)) {
      game.loop.startAsync();
      run.accept(game.loop);
    }
    return GameReplay.read(file);
  }

  @Test
  void eventIsEncodedBeforeItsListenerChangesIt() throws IOException {
    GameReplay replay =
        record(
            loop -> {
              loop.publish(new Hit(new ArrayList<>(List.of(5, 6))));
              loop.publish("which nothing hears");
              loop.step(1);
            });

    Sum again = new Sum();
    assertThat(replay.play(again.saves)).isEmpty();
    assertThat(again.total.state).isEqualTo(5);
    assertThat(log).isEmpty();
  }

  @Test
  void commandSentBeforeItsHandlerExistsIsReadWhenItIsDelivered() throws IOException {
    List<String> heard = new ArrayList<>();
    Supplier<GameLoop> newGame =
        () ->
            newLoop(
                (IGameInitListener) init -> init.scope().add(handler(String.class, heard::add)));
    GameLoop loop = newGame.get();
    try (GameRecorder recorder = GameRecorder.start(GameSaves.of(loop), file, 0)) {
      loop.send("early");
      loop.step(1);
      loop.startAsync();
      loop.step(2);
    }

    assertThat(GameReplay.read(file).play(GameSaves.of(newGame.get()))).isEmpty();
    assertThat(heard).containsExactly("early", "early");
  }

  @Test
  void playToStopsAtAFrameAndGoesOnAndThenLetsTheLoopGo() throws IOException {
    GameReplay replay =
        record(
            loop -> {
              loop.step(3);
              loop.send(new Add(50));
              loop.step(3);
            });
    Sum again = new Sum();

    assertThat(replay.frames()).isEqualTo(6);
    assertThat(replay.playTo(again.saves, 3)).isEmpty();
    assertThat(again.total.state).isZero();
    assertThat(replay.playTo(GameSaves.of(again.loop), 4)).isEmpty();
    assertThat(again.loop.getFrameIndex()).isEqualTo(4);
    assertThat(again.total.state).isEqualTo(2);
    assertThat(replay.playTo(again.saves, 99)).isEmpty();
    assertThat(again.loop.getFrameIndex()).isEqualTo(6);
    again.loop.send(new Add(100));
    again.loop.step(1);
    assertThat(again.total.state).isEqualTo(3);
    assertThatThrownBy(() -> replay.play(game.saves)).hasMessageContaining("needs a new game");
  }

  @Test
  void askingForTheNextFramePlaysOneEvenIfARestoreGoesBack() throws IOException {
    GameReplay replay =
        record(
            loop -> {
              loop.step(1);
              GameSave save = game.saves.save().join();
              loop.step(3);
              game.saves.restore(save).join();
              loop.step(4);
            });
    Sum again = new Sum();
    List<Long> shown = new ArrayList<>();

    for (int i = 0; i < replay.frames(); i++) {
      assertThat(replay.playTo(again.saves, again.loop.getFrameIndex() + 1)).isEmpty();
      shown.add(again.loop.getFrameIndex());
    }

    assertThat(shown).containsExactly(1L, 2L, 3L, 4L, 2L, 3L, 4L, 5L);
  }

  @Test
  void divergenceListsWhatCouldNotBeRecordedAndStays() throws IOException {
    GameReplay replay =
        record(
            loop -> {
              loop.send(new Broken(new Random()));
              loop.step(2);
              loop.execute(() -> game.total.state = 9);
              loop.step(2);
            });
    Sum again = new Sum();

    Divergence found = replay.playTo(again.saves, 3).orElseThrow();
    assertThat(found.toString())
        .startsWith("After frame 3, \"total\" differs: recorded 9, replayed 0.")
        .contains(
            "a command that cannot be encoded", "Broken", "after frame 2: an outside execute");
    assertThat(replay.play(again.saves)).contains(found);
  }

  @Test
  void subtypeOfAnOpenTypeIsWarnedOfAndReplaysOnceItIsListed() throws IOException {
    GameReplay replay =
        record(
            loop -> {
              loop.send(new Hidden(4));
              loop.step(1);
            });
    assertThat(log).singleElement().asString().contains("Hidden", "withCommands");

    assertThat(replay.play(new Sum().saves).orElseThrow().toString())
        .contains("the command \"Hidden\"");
    SaveFormat format = SaveFormat.defaults().withCommands(Hidden.class);
    assertThat(replay.play(GameSaves.of(new Sum().loop, format))).isEmpty();
  }

  @Test
  void commandWhoseShapeHasChangedFailsTheReplayWithItsField() throws IOException {
    GameReplay replay =
        record(
            loop -> {
              loop.send(new Add(4));
              loop.step(2);
            });
    @JsonTypeName("Add")
    record Later(String text) {}

    GameSaves later = GameSaves.of(newLoop(handler(Later.class, command -> {})));
    assertThatThrownBy(() -> replay.play(later))
        .isInstanceOf(SaveException.class)
        .hasMessageContainingAll("\"Add\"", "/text");
  }

  @Test
  void blackBoxWrittenInAFrameThatFailsReplaysToTheSameFailure() throws IOException {
    Sum strict = new Sum(config().withThrowOnErrors(true));
    GameRecorder blackBox = GameRecorder.keepLast(strict.saves, ofSeconds(1), 10);
    strict.loop.onError(error -> blackBox.write(file).join());
    strict.loop.startAsync();
    for (int i = 0; i < 1050; i++) {
      strict.loop.send(new Add(100));
      strict.loop.step(1);
    }
    strict.loop.send(new Add(0));
    assertThatThrownBy(() -> strict.loop.step(1)).isInstanceOf(ArithmeticException.class);

    GameReplay replay = GameReplay.read(file);
    Sum again = new Sum(config().withThrowOnErrors(true));
    assertThat(replay.frames()).isEqualTo(151);
    assertThatThrownBy(() -> replay.play(again.saves)).isInstanceOf(ArithmeticException.class);
    assertThat(again.loop.getFrameIndex()).isEqualTo(1051);
    assertThat(again.total.state).isEqualTo(1050);
  }

  @Test
  void fileRecorderWritesACopyWithTheFrameInProgressAndGoesOn() throws IOException {
    Path copy = directory.resolve("copy");
    GameRecorder recorder = GameRecorder.start(game.saves, file, 1);
    game.loop.hook(
        GamePhase.LATE,
        "copy",
        () -> {
          if (game.loop.getFrameIndex() == 3) {
            recorder.write(copy).join();
          }
        });
    game.loop.startAsync();
    game.loop.step(5);
    assertThatThrownBy(recorder.write(file)::join)
        .cause()
        .hasMessageContaining("being recorded to");
    recorder.close();

    assertThat(GameReplay.read(copy).frames()).isEqualTo(3);
    assertThat(GameReplay.read(file).frames()).isEqualTo(5);
    recorder.write(copy).join();
    assertThat(copy).hasSameBinaryContentAs(file);
  }

  @Test
  void inputSourceIsNotTickedInAReplay() throws IOException {
    class Pad implements IGameInputSource, IGameTickable {
      private final GameLoop loop;
      int polls;

      Pad(GameLoop loop) {
        this.loop = loop;
        loop.add(this);
      }

      @Override
      public void tick(float deltaTime) {
        loop.send(new Add(++polls));
      }
    }
    Pad live = new Pad(game.loop);
    GameReplay replay = record(loop -> loop.step(3));

    Sum again = new Sum();
    Pad idle = new Pad(again.loop);
    assertThat(replay.play(again.saves)).isEmpty();
    assertThat(List.of(live.polls, idle.polls, again.total.state)).containsExactly(3, 0, 150);
  }

  @Test
  void orderOfASetOrAMapIsNoDivergenceButANegativeZeroIs() throws IOException {
    record Bag(Set<String> tags, Map<String, Double> weights) {}
    BiFunction<List<String>, Double, GameSaves> newGame =
        (order, weight) -> {
          Map<String, Double> weights = new LinkedHashMap<>();
          order.forEach(name -> weights.put(name, name.equals("a/b") ? weight : 1));
          return GameSaves.of(
              newLoop(new Box<>("bag", new Bag(new LinkedHashSet<>(order), weights))));
        };
    GameSaves first = newGame.apply(List.of("a/b", "c"), 0.0);
    GameRecorder recorder = GameRecorder.keepLast(first, ofSeconds(1), 1);
    first.loop().startAsync();
    first.loop().step(1);
    recorder.write(file).join();

    GameReplay replay = GameReplay.read(file);
    assertThat(replay.play(newGame.apply(List.of("c", "a/b"), 0.0))).isEmpty();
    assertThat(replay.play(newGame.apply(List.of("c", "a/b"), -0.0)).map(Divergence::field))
        .contains("/weights/a~1b");
  }

  @Test
  void missingSaveableIsADivergence() throws IOException {
    GameReplay replay = record(loop -> loop.step(1));

    Divergence found = replay.play(GameSaves.of(newLoop())).orElseThrow();
    assertThat(List.of(found.key(), found.field(), found.recorded(), found.replayed()))
        .containsExactly("total", "", "0", "(absent)");
  }

  @Test
  void checkThatCannotBeEncodedIsWarnedOfOnceAndTheRecordingGoesOn() throws IOException {
    game.loop.add(new Box<>("dice", new Broken(new Random())));

    assertThat(record(loop -> loop.step(5)).frames()).isEqualTo(5);
    assertThat(log).singleElement().asString().contains("a check", "\"dice\"");
  }

  @Test
  void saveCheckFindsAForgottenFieldAndRefusesAGameWithNoSaveable() {
    Supplier<GameSaves> forgetful =
        () -> {
          Box<Add> score = new Box<>("score", new Add(0));
          int[] ticks = {0};
          return GameSaves.of(
              newLoop(
                  score,
                  (IGameTickable)
                      delta ->
                          score.state =
                              new Add(score.state.amount() + (++ticks[0] % 5 == 0 ? 1 : 0))));
        };

    assertThat(SaveCheck.run(forgetful, 3, 10).orElseThrow())
        .hasToString("After frame 5, \"score\" differs at /amount: recorded 1, replayed 0.");
    assertThatThrownBy(() -> SaveCheck.run(() -> GameSaves.of(newLoop()), 1, 1))
        .hasMessageContaining("no saveable");
    assertThatThrownBy(() -> SaveCheck.run(() -> game.saves, 1, 1))
        .hasMessageContaining("new loop each time");
  }
}

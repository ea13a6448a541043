package io.gameloop.save;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.host.FixedRateAdapter;
import io.gameloop.runtime.GameLoop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Properties of random games, each of which goes through real bytes and files. */
class ExactnessTest {
  @TempDir Path directory;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("model.programs", 15));
  }

  /** Runs frames of random lengths, with every kind of input between them. */
  static void play(GameLoop loop, Random random, int frames) {
    for (int i = 0; i < frames; i++) {
      String channel = RandomGame.CHANNELS.get(random.nextInt(3));
      switch (random.nextInt(26)) {
        case 0 -> loop.pauseAsync();
        case 1, 2, 3 -> loop.resumeAsync();
        case 4 -> loop.pauseChannelAsync(channel);
        case 5, 6, 7 -> loop.resumeChannelAsync(channel);
        case 8 -> loop.send(random.nextInt(1000));
        case 9 -> loop.publish("from outside");
        case 10 -> loop.drain();
        case 11 -> loop.stepPaused(2);
        case 12 -> loop.setTimeScale(2 * random.nextFloat());
        case 13 -> loop.setChannelTimeScale(channel, 2 * random.nextFloat());
        case 14 -> loop.setChannelFixed(channel, random.nextBoolean());
        case 15 -> loop.setChannelUnscaled(channel, random.nextBoolean());
        case 16 -> loop.setChannelTickWhenPaused(channel, random.nextBoolean());
        case 17 -> loop.setSubState("outside");
        case 18 -> loop.resumeAllAsync();
        default -> {}
      }
      loop.frame(random.nextInt(30_000_000));
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void restoredGameSavesTheSameAndMakesTheSameCalls(int seed) {
    try (RandomGame saved = new RandomGame(seed);
        RandomGame fresh = new RandomGame(-1)) {
      Random random = new Random(seed);
      saved.loop.startAsync();
      play(saved.loop, random, random.nextInt(80));
      saved.loop.resumeAsync();
      RandomGame.CHANNELS.forEach(saved.loop::resumeChannelAsync);
      GameSave save = saved.saves.save().join();
      assertThat(save.unsaved()).isEmpty();

      fresh.saves.restore(GameSave.fromBytes(save.toBytes()));
      fresh.loop.startAsync().join();
      // Ranks matter only within one priority, and the calls below show that those are right.
      String rank = " \"tieRank\": \\d+,";
      assertThat(Games.json(fresh.saves).replaceAll(rank, ""))
          .isEqualTo(Games.json(saved.saves).replaceAll(rank, ""));
      for (RandomGame game : List.of(saved, fresh)) {
        game.calls.clear();
        play(game.loop, new Random(-seed), 60);
      }
      assertThat(fresh.calls).isNotEmpty().isEqualTo(saved.calls);
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void replayMakesTheSameCallsFromTheStartFromASaveAndFromTheBlackBox(int seed) throws IOException {
    Path whole = directory.resolve("whole");
    Path rest = directory.resolve("rest");
    Path last = directory.resolve("last");
    List<String> calls;
    try (RandomGame game = new RandomGame(seed);
        GameRecorder fromStart = GameRecorder.start(game.saves, whole, 1);
        GameRecorder blackBox = GameRecorder.keepLast(game.saves, ofMillis(200), 1)) {
      Random random = new Random(seed);
      game.loop.startAsync();
      play(game.loop, random, 1 + random.nextInt(30));
      GameSave quickSave = game.saves.save().join();
      try (GameRecorder fromSave = GameRecorder.start(game.saves, rest, 3)) {
        play(game.loop, random, 20);
        game.saves.restore(quickSave);
        play(game.loop, random, 20);
      }
      blackBox.write(last).join();
      calls = List.copyOf(game.calls);
    }

    for (Path file : List.of(whole, rest, last)) {
      GameReplay kept = GameReplay.read(file);
      GameReplay packed = new GameReplay(new ParsedRecording(Files.readAllBytes(file), 0));
      for (GameReplay replay : List.of(kept, kept, packed)) {
        try (RandomGame game = new RandomGame(file.equals(whole) ? seed : -1)) {
          assertThat(replay.playTo(game.saves, 0)).isEmpty();
          game.calls.clear();
          assertThat(replay.play(game.saves)).as("%s", file).isEmpty();
          assertThat(game.calls)
              .isNotEmpty()
              .isEqualTo(calls.subList(calls.size() - game.calls.size(), calls.size()));
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void plantedDifferenceIsFoundAtItsFrameAndField(int seed) throws IOException {
    Path file = directory.resolve("run");
    Random random = new Random(seed);
    try (RandomGame game = new RandomGame(seed);
        GameRecorder recorder = GameRecorder.start(game.saves, file, 1)) {
      game.loop.startAsync();
      play(game.loop, random, 40);
    }

    try (RandomGame game = new RandomGame(seed)) {
      game.plantAt = 1L + random.nextInt(40);
      Divergence found = GameReplay.read(file).play(game.saves).orElseThrow();
      assertThat(found.frame()).isEqualTo(game.plantAt).isEqualTo(game.loop.getFrameIndex());
      assertThat(found.key() + found.field()).isEqualTo("world/nextId");
      assertThat(Integer.parseInt(found.replayed()))
          .isEqualTo(Integer.parseInt(found.recorded()) + 1000);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void gameRecordedWhileThreadsSendReplaysWithNoDivergence(int seed) throws Exception {
    Path file = directory.resolve("run");
    RandomGame game = new RandomGame(seed);
    try (GameRecorder recorder = GameRecorder.start(game.saves, file, 1);
        game) {
      game.loop.setUpdateAdapter(FixedRateAdapter.hz(1000));
      game.loop.startAsync().join();
      List<Thread> senders =
          Stream.generate(() -> new Thread(() -> send(game.loop))).limit(3).toList();
      senders.forEach(Thread::start);
      for (Thread sender : senders) {
        sender.join();
      }
    }

    try (RandomGame replayed = new RandomGame(seed)) {
      if (seed % 2 == 0) {
        replayed.loop.startAsync();
      }
      assertThat(GameReplay.read(file).play(replayed.saves)).isEmpty();
      assertThat(replayed.loop.getFrameIndex()).isGreaterThanOrEqualTo(100);
      assertThat(replayed.calls).anyMatch(call -> call.startsWith("event event"));
    }
  }

  private static void send(GameLoop loop) {
    int i = 0;
    do {
      loop.send(i);
      loop.publish("event" + i);
      loop.setSubState("outside" + i++ % 3);
      LockSupport.parkNanos(1_000_000);
    } while (loop.getFrameIndex() < 100);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void saveCheckPassesAGameThatSavesEverything(int seed) {
    assertThat(SaveCheck.run(() -> new RandomGame(seed).saves, seed, 30)).isEmpty();
  }
}

package io.gameloop.tools;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.host.FixedRateAdapter;
import io.gameloop.runtime.GameLoop;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** For a long run, set {@code -Dmodel.programs=3000}. */
final class ExactnessTest {
  static IntStream seeds() {
    // The last two name a channel right after the save that a replay opens with.
    return IntStream.concat(
        IntStream.range(0, Integer.getInteger("model.programs", 60)), IntStream.of(1291, 2327));
  }

  /** Runs frames of random lengths, with input and halts that come in the middle of some. */
  private static void play(RandomGame game, Random random, int frames) {
    GameLoop loop = game.loop;
    for (int i = 0; i < frames; i++) {
      String channel = RandomGame.CHANNELS.get(random.nextInt(3));
      switch (random.nextInt(24)) {
        case 0 -> loop.pauseAsync();
        case 1, 2, 3 -> loop.resumeAsync();
        case 4 -> loop.pauseChannelAsync(channel);
        case 5, 6, 7 -> loop.resumeChannelAsync(channel);
        case 8 -> loop.send(random.nextInt(1000));
        case 9 -> loop.publish("from outside");
        case 10 -> loop.drain();
        case 11 -> loop.stepPaused(2);
        default -> {}
      }
      loop.frame(random.nextInt(30_000_000));
    }
  }

  private static void haltTheLevelForAWhile(RandomGame game, Random random) {
    game.level.setEnabled(false);
    play(game, random, 3);
    game.level.setEnabled(true);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void restoredGameGoesOnAsTheSavedOneDidInANewLoopAndInItsOwn(int seed) {
    try (RandomGame saved = new RandomGame(seed);
        RandomGame fresh = new RandomGame(-1)) {
      Random random = new Random(seed);
      saved.loop.startAsync();
      play(saved, random, random.nextInt(40));
      haltTheLevelForAWhile(saved, random);
      play(saved, random, random.nextInt(40));
      Capture capture = saved.loop.tools().capture().join();
      assertThat(capture.unsaved()).isEmpty();
      List<String> expected = goOn(saved, seed);

      fresh.loop.startAsync();
      for (RandomGame game : List.of(fresh, saved)) {
        pauseAs(capture, game.loop);
        assertThat(game.loop.tools().restore(new MemorySource(capture)).join().parts()).isEmpty();
        LoopState.Clocks clocks = game.loop.tools().capture().join().state().clocks();
        assertThat(clocks.channels())
            .containsExactlyElementsOf(capture.state().clocks().channels());
        assertThat(clocks).isEqualTo(capture.state().clocks());
        assertSame(goOn(game, seed), expected, game == fresh ? "in a new loop" : "in its own");
      }
    }
  }

  /** Shows the first call that differs, rather than both long lists. */
  private static void assertSame(List<String> calls, List<String> expected, String where) {
    for (int i = 0; i < Math.min(calls.size(), expected.size()); i++) {
      assertThat(calls.get(i)).as("call %d %s", i, where).isEqualTo(expected.get(i));
    }
    assertThat(calls).hasSameSizeAs(expected);
  }

  private static List<String> goOn(RandomGame game, int seed) {
    game.calls.clear();
    play(game, new Random(-seed), 60);
    return List.copyOf(game.calls);
  }

  private static void pauseAs(Capture capture, GameLoop loop) {
    loop.resumeAsync();
    RandomGame.CHANNELS.forEach(loop::resumeChannelAsync);
    for (Input pause : capture.pauses()) {
      if (pause.kind() == Input.Kind.PAUSE) {
        loop.pauseAsync();
      } else {
        loop.pauseChannelAsync(pause.name());
      }
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void replayMakesTheSameCallsFromTheStartOrFromASave(int seed) {
    MemoryRecorder whole = new MemoryRecorder();
    MemoryRecorder rest = new MemoryRecorder();
    List<String> calls;
    int restBegins;
    try (RandomGame game = new RandomGame(seed)) {
      Random random = new Random(seed);
      game.loop.tools().record(whole);
      game.loop.startAsync();
      play(game, random, 1 + random.nextInt(30));
      MemorySource quickSave = MemorySource.of(game.loop);
      game.loop.tools().record(rest);
      restBegins = game.calls.size();
      play(game, random, 20);
      game.loop.tools().restore(quickSave);
      play(game, random, 20);
      calls = List.copyOf(game.calls);
    }

    try (RandomGame fromStart = new RandomGame(seed);
        RandomGame fromSave = new RandomGame(-1)) {
      whole.playIn(fromStart.loop);
      rest.playIn(fromSave.loop, fromSave.calls::clear);

      assertSame(fromStart.calls, calls, "from the start");
      assertSame(fromSave.calls, calls.subList(restBegins, calls.size()), "from a save");
      assertThat(whole.notes).containsOnly("an outside close");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void gameRecordedOnItsOwnThreadWhileOthersSendReplaysTheSame(boolean alreadyStarted)
      throws Exception {
    MemoryRecorder recorder = new MemoryRecorder();
    RandomGame game = new RandomGame(7);
    try (game) {
      game.loop.tools().record(recorder);
      game.loop.setUpdateAdapter(FixedRateAdapter.hz(1000));
      game.loop.startAsync().join();
      List<Thread> senders = new ArrayList<>();
      for (int i = 0; i < 3; i++) {
        senders.add(new Thread(() -> sendUntilFrame(game.loop, 150)));
        senders.get(i).start();
      }
      for (Thread sender : senders) {
        sender.join();
      }
    }

    try (RandomGame replayed = new RandomGame(7)) {
      if (alreadyStarted) {
        replayed.loop.startAsync();
      }
      recorder.playIn(replayed.loop);

      // The last frame of the recording is cut short by the close.
      Predicate<String> ticks = call -> !call.contains("alpha");
      List<String> recorded = game.calls.stream().filter(ticks).toList();
      assertThat(replayed.calls.stream().filter(ticks).limit(recorded.size()).toList())
          .hasSizeGreaterThan(300)
          .isEqualTo(recorded);
    }
  }

  private static void sendUntilFrame(GameLoop loop, long frame) {
    for (int i = 0; loop.getFrameIndex() < frame; i++) {
      loop.send(i);
      loop.publish("event" + i);
      loop.setSubState("outside" + i % 3);
      LockSupport.parkNanos(1_000_000);
    }
  }
}

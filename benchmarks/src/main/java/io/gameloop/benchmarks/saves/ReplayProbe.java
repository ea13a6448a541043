package io.gameloop.benchmarks.saves;

import io.gameloop.benchmarks.run.Checks;
import io.gameloop.benchmarks.run.Effort;
import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Probe;
import io.gameloop.benchmarks.run.Samples;
import io.gameloop.examples.balls.Steer;
import io.gameloop.examples.balls.wiring.Settings;
import io.gameloop.examples.balls.wiring.WiredGame;
import io.gameloop.examples.balls.wiring.Wiring;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import io.gameloop.save.GameRecorder;
import io.gameloop.save.GameReplay;
import io.gameloop.save.GameSaves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/** Plays Falling balls bare, recorded and replayed, in turn; and records an hour of commands. */
public final class ReplayProbe implements Probe {
  private static final int FRAMES_PER_COMMAND = 6;
  private static final int ROUND_FRAMES = 1500;
  private static final long FRAME_NANOS = 16_666_667;

  /** A player's command. */
  public record Move(int player, float x, float y) {}

  @Override
  public void measure(String variant, Effort effort, Figures figures) throws IOException {
    Path file = Files.createTempFile("gameloop-replay", ".rec");
    try {
      timeRounds(file, effort, figures);
      recordAnHour(file, effort.size(60 * 3600));
      figures.put("hour", (double) Files.size(file));
    } finally {
      Files.delete(file);
    }
  }

  private static void timeRounds(Path file, Effort effort, Figures figures) throws IOException {
    Samples bare = new Samples();
    Samples recorded = new Samples();
    Samples replayed = new Samples();
    Samples read = new Samples();
    // What runs once for each command takes hundreds of rounds to be fully compiled.
    int warmUp = effort.scale(900);
    int rounds = warmUp + effort.scale(300);
    for (int round = 0; round < rounds; round++) {
      try (WiredGame first = newGame();
          WiredGame second = newGame();
          WiredGame third = newGame()) {
        double bareNanos = play(first.loop());
        double recordedNanos;
        try (GameRecorder recorder = GameRecorder.start(GameSaves.of(second.loop()), file, 0)) {
          recordedNanos = play(second.loop());
        }
        long began = System.nanoTime();
        GameReplay replay = GameReplay.read(file);
        long wasRead = System.nanoTime();
        replay.play(GameSaves.of(third.loop()));
        long wasPlayed = System.nanoTime();
        if (round >= warmUp) {
          bare.add(bareNanos);
          recorded.add(recordedNanos);
          read.add((double) (wasRead - began) / ROUND_FRAMES);
          replayed.add((double) (wasPlayed - wasRead) / ROUND_FRAMES);
        }
        Checks.expect(
            "The replay's hash", third.game().trace().hash(), first.game().trace().hash());
      }
    }
    figures.put("bare", bare.median());
    figures.put("recorded", recorded.median());
    figures.put("read", read.median());
    figures.put("replayed", replayed.median());
  }

  private static WiredGame newGame() {
    return Wiring.MANUAL.open(
        new Settings(GameLoopConfig.defaults().withAutoStart(false), IUpdateAdapter.MANUAL, 1));
  }

  /** Returns the time of a frame. */
  private static double play(GameLoop loop) {
    long began = System.nanoTime();
    loop.startAsync();
    for (int i = 0; i < ROUND_FRAMES / FRAMES_PER_COMMAND; i++) {
      loop.send(new Steer(i % 3 - 1));
      loop.step(FRAMES_PER_COMMAND);
    }
    return (double) (System.nanoTime() - began) / ROUND_FRAMES;
  }

  private static void recordAnHour(Path file, int frames) throws IOException {
    Random random = new Random(1);
    try (GameLoop loop =
            new GameLoop(GameLoopConfig.defaults().withLogger((level, text, cause) -> {}));
        GameRecorder recorder = GameRecorder.start(GameSaves.of(loop), file, 0)) {
      loop.startAsync();
      for (int i = 0; i < frames; i++) {
        if (i % FRAMES_PER_COMMAND == 0) {
          loop.send(new Move(random.nextInt(8), random.nextFloat(), random.nextFloat()));
        }
        loop.frame(FRAME_NANOS + random.nextInt(2_000_000) - 1_000_000);
      }
    }
    Checks.expect("The frames recorded", GameReplay.read(file).frames(), frames);
  }
}

package io.gameloop.examples.balls.demo;

import io.gameloop.examples.balls.wiring.WiredGame;
import io.gameloop.examples.balls.wiring.Wiring;
import io.gameloop.save.Divergence;
import io.gameloop.save.GameRecorder;
import io.gameloop.save.GameReplay;
import io.gameloop.save.GameSave;
import io.gameloop.save.GameSaves;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Takes the scripted round from one game to another through a file. The second game has another
 * seed, so all that it knows of the first comes from that file.
 */
final class StoredRound {
  private static final int FRAMES_PER_CHECK = 60;

  private StoredRound() {}

  /** Saves halfway under one wiring, and finishes under another. */
  static Outcome saveAndFinish(Wiring from, Wiring to, long seed, Path file) throws IOException {
    try (WiredGame first = ScriptedRound.open(from, seed)) {
      new ScriptedRound(first).playToHalfway();
      GameSaves.of(first.loop()).save().join().write(file);
    }
    try (WiredGame second = ScriptedRound.open(to, seed + 1)) {
      GameSaves.of(second.loop()).restore(GameSave.read(file)).join();
      second.game().afterRestore();
      ScriptedRound round = new ScriptedRound(second);
      round.playToEnd();
      return round.outcome();
    }
  }

  /** Records under one wiring, and replays under another with no script. */
  static Outcome recordAndReplay(Wiring from, Wiring to, long seed, Path file) throws IOException {
    try (WiredGame first = ScriptedRound.open(from, seed);
        GameRecorder unused =
            GameRecorder.start(GameSaves.of(first.loop()), file, FRAMES_PER_CHECK)) {
      ScriptedRound round = new ScriptedRound(first);
      round.playToHalfway();
      round.playToEnd();
    }
    try (WiredGame second = ScriptedRound.open(to, seed + 1)) {
      Optional<Divergence> divergence = GameReplay.read(file).play(GameSaves.of(second.loop()));
      if (divergence.isPresent()) {
        throw new IllegalStateException("The replay went another way. " + divergence.get());
      }
      return new ScriptedRound(second).outcome();
    }
  }
}

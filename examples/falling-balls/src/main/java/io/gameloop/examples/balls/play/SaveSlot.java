package io.gameloop.examples.balls.play;

import io.gameloop.examples.balls.FallingBalls;
import io.gameloop.examples.balls.wiring.WiredGame;
import io.gameloop.save.GameSave;
import io.gameloop.save.GameSaves;
import java.awt.EventQueue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Saves the game to one file, and loads it from there. Call it on the event thread. */
final class SaveSlot {
  private final GameSaves saves;
  private final FallingBalls game;
  private final GameView view;
  private final Path file;

  /** No frame waits for the disk, and a load comes after the save that was asked for before it. */
  private final ExecutorService disk = Executors.newSingleThreadExecutor();

  SaveSlot(WiredGame wired, GameView view, Path file) {
    this.saves = GameSaves.of(wired.loop());
    this.game = wired.game();
    this.view = view;
    this.file = file;
    wired.loop().whenDestroyed().whenComplete((done, failure) -> disk.shutdown());
  }

  void save() {
    CompletableFuture<GameSave> save = saves.save();
    report(CompletableFuture.runAsync(() -> write(save.join()), disk), "Saved", "Not saved. ");
  }

  /** Loads the save, and then runs an action outside the loop's callbacks, where it is recorded. */
  void load(Runnable then) {
    CompletableFuture<Void> loaded =
        CompletableFuture.supplyAsync(this::read, disk)
            .thenComposeAsync(this::restore, EventQueue::invokeLater)
            .thenRunAsync(
                () -> {
                  game.afterRestore();
                  then.run();
                },
                EventQueue::invokeLater);
    report(loaded, "Loaded", "Not loaded. ");
  }

  private CompletableFuture<Void> restore(GameSave save) {
    CompletableFuture<Void> restored = saves.restore(save);
    // Before and after a round, the restore waits for a start and comes before its first tick.
    game.controls().start();
    return restored;
  }

  private void write(GameSave save) {
    try {
      save.write(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private GameSave read() {
    try {
      return GameSave.read(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void report(CompletableFuture<Void> work, String success, String problem) {
    work.whenCompleteAsync(
        (done, failure) -> {
          if (failure == null) {
            view.say(success, 2);
          } else {
            view.complain(problem + Message.reason(failure));
          }
        },
        EventQueue::invokeLater);
  }
}

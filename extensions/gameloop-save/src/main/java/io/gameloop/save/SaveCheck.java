package io.gameloop.save;

import io.gameloop.GameLoopException;
import io.gameloop.runtime.GameLoop;
import io.gameloop.tools.Capture;
import io.gameloop.tools.Player;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds state that a game forgets to save. Call it from a test. */
public final class SaveCheck {
  private static final long POLL_NANOS = 200_000;

  private SaveCheck() {}

  /**
   * Starts a new game, steps it and saves it. Then it restores that save into another new game, and
   * steps both, comparing their saveables after each frame. It closes both loops.
   *
   * @param newGame makes a game that is driven by hand and has run no frame, a new one each time
   * @param framesBefore the frames to run before the save
   * @param framesAfter the frames to compare after it
   * @return the first difference, with the saved game as the recorded one; or empty if there is
   *     none
   * @throws IllegalArgumentException if {@code framesBefore} is negative, {@code framesAfter} is
   *     not positive, or the supplier gives the same loop twice
   * @throws SaveException if the game has no saveable, or cannot be saved or restored
   */
  public static Optional<Divergence> run(
      Supplier<GameSaves> newGame, int framesBefore, int framesAfter) {
    if (framesBefore < 0 || framesAfter < 1) {
      throw new IllegalArgumentException(
          "framesBefore must be at least 0 and framesAfter at least 1, but they are "
              + framesBefore
              + " and "
              + framesAfter);
    }
    GameSaves saved = newGame.get();
    try (GameLoop first = saved.loop()) {
      start(first);
      first.step(framesBefore);
      Capture capture = await(first, Futures.map(first.tools().capture(), same -> same));
      if (capture.state().parts().isEmpty()) {
        throw new SaveException(
            "The game has no saveable, so nothing would be checked. Implement IGameSaveable.");
      }
      Line.OpenWithSave opening = new Line.OpenWithSave(capture, saved.format());
      opening.save().stored();
      GameSaves restored = newGame.get();
      if (restored.loop() == first) {
        throw new IllegalArgumentException("The supplier must make a new loop each time.");
      }
      try (GameLoop second = restored.loop()) {
        try (Player player = second.tools().replay()) {
          Playback.open(player, opening, restored);
        }
        return compare(saved, restored, framesAfter, capture.unsaved());
      }
    }
  }

  private static void start(GameLoop loop) {
    await(loop, loop.startAsync());
  }

  /** Supplies the frames that a future may need, as a start that loads over several does. */
  private static <T extends @Nullable Object> T await(GameLoop loop, CompletableFuture<T> future) {
    while (!future.isDone()) {
      if (Thread.currentThread().isInterrupted()) {
        throw new SaveException("Interrupted while waiting for the game.");
      }
      LockSupport.parkNanos(POLL_NANOS);
      loop.step(1);
    }
    try {
      return future.join();
    } catch (CompletionException failure) {
      throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
    }
  }

  private static Optional<Divergence> compare(
      GameSaves saved, GameSaves restored, int frames, List<String> unsaved) {
    Optional<Divergence> found = Optional.empty();
    for (int i = 0; i < frames && !found.isPresent(); i++) {
      byte[] expected = step(saved);
      found =
          Checks.compare(
              expected,
              step(restored),
              restored.format(),
              saved.loop().getFrameIndex(),
              () -> unsaved);
    }
    return found;
  }

  private static byte[] step(GameSaves game) {
    game.loop().step(1);
    try {
      return Checks.encode(game.loop().tools().captureNow().orElse(null), game.format());
    } catch (GameLoopException failure) {
      throw Futures.asSaveException(failure);
    }
  }
}

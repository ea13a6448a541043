package io.gameloop.save;

import static java.util.Objects.requireNonNull;

import io.gameloop.runtime.GameLoop;
import java.util.concurrent.CompletableFuture;

/**
 * Saves and restores one loop. Any thread may call it. It holds no state of its own, so a loop may
 * have any number of them.
 *
 * <p>Its futures complete on the loop thread, and are waited for as the loop's own are: blocking on
 * one in a callback throws. They are cancelled if the loop closes first. Cancelling one withdraws a
 * request that has not begun.
 */
public final class GameSaves {
  private final GameLoop loop;
  private final SaveFormat format;

  private GameSaves(GameLoop loop, SaveFormat format) {
    this.loop = requireNonNull(loop, "loop");
    this.format = requireNonNull(format, "format");
  }

  /**
   * Returns the saves of a loop, in the default format.
   *
   * @param loop the loop
   * @return its saves
   */
  public static GameSaves of(GameLoop loop) {
    return new GameSaves(loop, SaveFormat.defaults());
  }

  /**
   * Returns the saves of a loop.
   *
   * @param loop the loop
   * @param format its commands, migrations and mapper
   * @return its saves
   */
  public static GameSaves of(GameLoop loop, SaveFormat format) {
    GameSaves saves = new GameSaves(loop, format);
    KnownLoops.setFormat(loop, format);
    return saves;
  }

  /**
   * Returns the saves of a loop for a tool, such as the debugger, that does not know its format.
   *
   * @param loop the loop
   * @return its saves in the format that was last given to {@link #of(GameLoop, SaveFormat)} for
   *     it, or in the default one
   */
  public static GameSaves latestOf(GameLoop loop) {
    return new GameSaves(loop, KnownLoops.format(loop));
  }

  /** {@return the loop} */
  public GameLoop loop() {
    return loop;
  }

  /**
   * Saves a playing or paused game between two frames. Called in a callback, it waits for the end
   * of that frame. The loop thread only calls each saveable's {@code save()}.
   *
   * @return the save; fails with a {@link SaveException} if the game is not started or a saveable
   *     throws
   */
  public CompletableFuture<GameSave> save() {
    return Futures.map(loop.tools().capture(), capture -> new GameSave(capture, format));
  }

  /**
   * Restores a save between two frames. It is no transition, so an element that stays hears no
   * listener. If the game is not started, the restore comes after the start listeners and before
   * the first tick, and the start fails if it does.
   *
   * <p>A part of the save that no saveable takes is warned of, and goes into this loop's later
   * saves until the next restore.
   *
   * @param save the save, which is encoded on this thread if it has not been yet
   * @return its end; fails with a {@link SaveException}, in which case the game is as it was before
   */
  @SuppressWarnings("NullAway") // A future of Void holds null.
  public CompletableFuture<Void> restore(GameSave save) {
    try {
      requireNonNull(save, "save").stored();
    } catch (SaveException failure) {
      // The loop meets the same failure, and then fails the future and any start that waits for it.
    }
    return Futures.map(loop.tools().restore(new SaveSource(save, this)), leftOver -> null);
  }

  SaveFormat format() {
    return format;
  }
}

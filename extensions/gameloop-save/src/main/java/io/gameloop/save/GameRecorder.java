package io.gameloop.save;

import static java.util.Objects.requireNonNull;

import io.gameloop.Subscription;
import io.gameloop.runtime.GameLoop;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Records a game for {@link GameReplay}: each frame's length, and all that comes from outside the
 * loop's callbacks. Any thread may call it. The loop thread never waits for the disk.
 *
 * <p>Begun before the game's start, a recording replays from the start. Begun later, it opens with
 * a save. It ends when it is closed, or when the loop is.
 */
public final class GameRecorder implements AutoCloseable {
  private final LineRecorder recorder;
  private final Subscription subscription;

  private GameRecorder(LineRecorder recorder) {
    this.recorder = recorder;
    try {
      this.subscription = recorder.tools.record(recorder);
    } catch (RuntimeException failure) {
      recorder.close();
      throw failure;
    }
  }

  /**
   * Begins to record into a file. If writing fails later, as on a full disk, the recording ends and
   * the loop reports that as an error, but the game goes on.
   *
   * @param saves the game
   * @param file the file to make or overwrite; missing directories are made
   * @param framesPerCheck how often to store the saveables' states for a replay to compare, or 0
   *     for never
   * @return the recorder
   * @throws IOException if the file cannot be opened
   * @throws IllegalArgumentException if {@code framesPerCheck} is negative
   * @throws IllegalStateException if the loop is closed
   */
  public static GameRecorder start(GameSaves saves, Path file, int framesPerCheck)
      throws IOException {
    check(saves, framesPerCheck);
    return new GameRecorder(new FileRecorder(saves, requireNonNull(file, "file"), framesPerCheck));
  }

  /**
   * Begins to keep the latest part of a game in memory, for {@link #write} to store after an error.
   * It holds between one and two spans, uses no thread, and saves the game once a span.
   *
   * @param saves the game
   * @param span the least that is held, as a sum of frame lengths
   * @param framesPerCheck how often to keep the saveables' states for a replay to compare, or 0 for
   *     never
   * @return the recorder
   * @throws IllegalArgumentException if the span is not positive, or {@code framesPerCheck} is
   *     negative
   * @throws IllegalStateException if the loop is closed
   */
  public static GameRecorder keepLast(GameSaves saves, Duration span, int framesPerCheck) {
    if (requireNonNull(span, "span").isNegative() || span.isZero()) {
      throw new IllegalArgumentException("span must be positive, but is " + span);
    }
    check(saves, framesPerCheck);
    long nanos =
        span.compareTo(Duration.ofNanos(Long.MAX_VALUE)) < 0 ? span.toNanos() : Long.MAX_VALUE;
    RollingRecorder rolling = new RollingRecorder(saves, nanos, framesPerCheck);
    GameRecorder blackBox = new GameRecorder(rolling);
    rolling.owner = blackBox;
    KnownLoops.setBlackBox(saves.loop(), blackBox);
    return blackBox;
  }

  /**
   * Finds a loop's black box, for a tool such as the debugger.
   *
   * @param loop the loop
   * @return the recorder that {@link #keepLast} last made for it, while that is recording or the
   *     game still refers to it
   */
  public static Optional<GameRecorder> blackBoxOf(GameLoop loop) {
    return KnownLoops.blackBox(requireNonNull(loop, "loop"));
  }

  private static void check(GameSaves saves, int framesPerCheck) {
    if (framesPerCheck < 0) {
      throw new IllegalArgumentException(
          "framesPerCheck must not be negative, but is " + framesPerCheck);
    }
    if (requireNonNull(saves, "saves").loop().whenDestroyed().isDone()) {
      throw new IllegalStateException("The loop is closed, so it cannot be recorded.");
    }
  }

  /**
   * Writes all that is held so far, with the frame in progress and its input so far. The work is
   * done on a new thread and needs nothing of the loop, so this may be called in a callback, while
   * the loop is stuck, or after it has closed. The file is replaced atomically.
   *
   * @param file the file to make or replace
   * @return its end; fails with an {@link IOException}, or with a {@link SaveException} if the
   *     recording has no opening that can be encoded
   */
  @SuppressWarnings("NullAway") // A future of Void holds null.
  public CompletableFuture<Void> write(Path file) {
    requireNonNull(file, "file");
    CompletableFuture<Void> done = new CompletableFuture<>();
    StoredFiles.Content content;
    try {
      content = recorder.content();
    } catch (SaveException failure) {
      done.completeExceptionally(failure);
      return done;
    }
    Runnable task =
        () -> {
          try {
            recorder.checkTarget(file);
            StoredFiles.replace(file, content);
            done.complete(null);
          } catch (IOException | RuntimeException | Error failure) {
            done.completeExceptionally(failure);
          }
        };
    Thread thread = new Thread(task, "gameloop-recorder-write");
    thread.setDaemon(false); // A program that ends because of the error still gets its file.
    thread.start();
    return done;
  }

  /** Ends the recording, and waits until its file is complete. A second call does nothing. */
  @Override
  public void close() {
    subscription.close();
    recorder.close();
  }
}

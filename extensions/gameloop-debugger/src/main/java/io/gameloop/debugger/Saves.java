package io.gameloop.debugger;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.gameloop.runtime.GameLoop;
import io.gameloop.save.GameRecorder;
import io.gameloop.save.GameSave;
import io.gameloop.save.GameSaves;
import io.gameloop.save.SaveException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Saves a game for the page, only when it asks. This class needs {@code gameloop-save}. */
final class Saves {
  private static final int MOST_BYTES = 64_000_000;
  private static final Duration WAIT_FOR_LOOP = Duration.ofSeconds(2);
  private static final Duration WAIT_FOR_DISK = Duration.ofSeconds(8);

  private Saves() {}

  static boolean hasBlackBox(GameLoop loop) {
    return GameRecorder.blackBoxOf(loop).isPresent();
  }

  /** One page of the saveables whose keys match, each with its state. */
  static Json states(GameLoop loop, Page page) throws IOException {
    GameSave save = take(loop);
    List<SavedState> matching =
        SavedState.allIn(new String(encode(save), UTF_8)).stream()
            .filter(state -> page.matches(state.key()))
            .toList();
    return new Json()
        .put("pageSize", Page.SIZE)
        .put("saveables", Rows.list(matching.size(), page.of(matching), SavedState::json))
        .put(
            "unsaved",
            Rows.list(
                save.unsaved().size(),
                save.unsaved().stream().limit(Page.SIZE).toList(),
                Saves::unsaved));
  }

  private static Json unsaved(String description) {
    return new Json().put("description", description);
  }

  static Response file(GameLoop loop) {
    return Response.file(encode(take(loop)));
  }

  /** It needs nothing of the loop, so it also works while that is stuck or closed. */
  static Response blackBox(GameLoop loop) throws IOException {
    GameRecorder recorder =
        GameRecorder.blackBoxOf(loop)
            .orElseThrow(() -> new Refusal(404, "This game has no GameRecorder.keepLast."));
    // A directory of its own, which on POSIX systems no other user can read.
    Path directory = Files.createTempDirectory("gameloop-debugger");
    Path file = directory.resolve("black-box.rec");
    CompletableFuture<Void> written = recorder.write(file);
    try {
      await(written, WAIT_FOR_DISK, "Writing the black box takes too long. Write it from code.");
      checkSize(Files.size(file));
      return Response.file(Files.readAllBytes(file));
    } finally {
      written.whenComplete(
          (done, failure) -> {
            file.toFile().delete();
            directory.toFile().delete();
          });
    }
  }

  private static GameSave take(GameLoop loop) {
    CompletableFuture<GameSave> save =
        LoopCalls.make(loop, "The save", () -> GameSaves.latestOf(loop).save());
    await(save, WAIT_FOR_LOOP, "The game was not saved, because no frame has ended in time.");
    return save.join();
  }

  private static byte[] encode(GameSave save) {
    try {
      byte[] bytes = save.toBytes();
      checkSize(bytes.length);
      return bytes;
    } catch (SaveException failure) {
      throw new Refusal(409, Failures.summary(failure));
    }
  }

  private static void checkSize(long bytes) {
    if (bytes > MOST_BYTES) {
      throw new Refusal(
          409, "It has " + bytes + " bytes, which is over 64 MB. Write it from code.");
    }
  }

  private static void await(CompletableFuture<?> work, Duration patience, String whyLate) {
    try {
      work.get(patience.toNanos(), TimeUnit.NANOSECONDS);
    } catch (ExecutionException failure) {
      throw new Refusal(409, Failures.summary(requireNonNull(failure.getCause())));
    } catch (CancellationException closed) {
      throw new Refusal(409, "The loop has closed.");
    } catch (TimeoutException slow) {
      throw new Refusal(409, whyLate);
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
      throw new Refusal(503, "The debugger is closing.");
    }
  }
}

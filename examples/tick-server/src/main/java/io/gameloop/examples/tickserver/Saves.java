package io.gameloop.examples.tickserver;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads and writes players, off the loop's thread. */
final class Saves {
  private final Path directory;
  private final Executor disk;

  /** The executor must keep order, so that a player who comes straight back loads the last save. */
  Saves(Path directory, Executor disk) {
    this.directory = directory;
    this.disk = disk;
  }

  CompletableFuture<Progress> load(String player) {
    return CompletableFuture.supplyAsync(() -> read(fileOf(player)), disk);
  }

  /** A failure is passed on from the disk's thread. */
  void save(String player, Progress progress, Consumer<IOException> onFailure) {
    disk.execute(
        () -> {
          try {
            write(fileOf(player), progress);
          } catch (IOException e) {
            onFailure.accept(e);
          }
        });
  }

  /** Completes when every save asked for so far is over. */
  CompletableFuture<Void> whenIdle() {
    return CompletableFuture.runAsync(() -> {}, disk);
  }

  private Path fileOf(String player) {
    return directory.resolve(player + ".txt");
  }

  private static Progress read(Path file) {
    try {
      String text = Files.readString(file).strip();
      if (!text.matches("\\d+ \\d+ \\d+")) {
        throw new IllegalStateException(file + " does not hold three numbers: tile, ore, gold");
      }
      int[] numbers = Stream.of(text.split(" ")).mapToInt(Integer::parseInt).toArray();
      return new Progress(numbers[0], numbers[1], numbers[2]);
    } catch (NoSuchFileException firstVisit) {
      return Progress.NEW;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes beside the file and then moves, so that a crash leaves the old save whole. */
  private void write(Path file, Progress progress) throws IOException {
    Path draft = Files.createDirectories(directory).resolve(file.getFileName() + ".new");
    Files.writeString(draft, progress.tile() + " " + progress.ore() + " " + progress.gold() + "\n");
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }
}

package io.gameloop.save;

import static org.assertj.core.api.Assertions.catchThrowable;

import io.gameloop.GameLoopError;
import io.gameloop.host.FixedRateAdapter;
import io.gameloop.runtime.GameLoop;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** The program that {@link ProcessTest} kills, or starves of disk or heap. */
final class Child {
  static final int SAVE_SIZE = 2_000_000;

  private Child() {}

  public static void main(String[] args) throws IOException {
    Path directory = Path.of(args[1]);
    switch (args[0]) {
      case "forever" -> saveAndRecordForever(directory);
      case "full" -> fillTheDisk(directory);
      default -> readEach(directory);
    }
  }

  private static GameSave bigSave(String letter) {
    try (GameLoop loop = new GameLoop()) {
      loop.add(new Box<>("big", letter.repeat(SAVE_SIZE)));
      loop.startAsync();
      return GameSaves.of(loop).save().join();
    }
  }

  private static void saveAndRecordForever(Path directory) throws IOException {
    List<GameSave> saves = List.of(bigSave("a"), bigSave("b"));
    Mine mine = new Mine();
    GameRecorder.start(mine.saves, directory.resolve("recording"), 1);
    mine.loop.setUpdateAdapter(FixedRateAdapter.hz(500));
    mine.loop.startAsync();
    for (int i = 0; i < 100_000; i++) {
      mine.loop.send(new Mine.Dig(i));
      saves.get(i % 2).write(directory.resolve("save"));
    }
  }

  private static void fillTheDisk(Path directory) throws IOException {
    System.out.println(
        "write: " + catchThrowable(() -> bigSave("a").write(directory.resolve("save"))));
    Mine mine = new Mine();
    List<GameLoopError> errors = new ArrayList<>();
    mine.loop.onError(errors::add);
    try (GameLoop loop = mine.loop;
        GameRecorder recorder = GameRecorder.start(mine.saves, directory.resolve("recording"), 1)) {
      loop.startAsync();
      while (errors.isEmpty()) {
        loop.step(100);
        LockSupport.parkNanos(1_000_000);
      }
      long gold = mine.state.gold();
      loop.step(10);
      System.out.println(errors.size() + " report: " + errors.get(0).cause().getMessage());
      System.out.println("went on for " + (mine.state.gold() - gold));
    }
  }

  private static void readEach(Path directory) {
    System.out.println(catchThrowable(() -> GameSave.read(directory.resolve("huge"))));
    for (String name : List.of("huge", "bomb", "long line")) {
      System.out.println(catchThrowable(() -> GameReplay.read(directory.resolve(name))));
    }
  }
}

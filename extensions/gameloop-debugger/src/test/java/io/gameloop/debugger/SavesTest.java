package io.gameloop.debugger;

import static io.gameloop.debugger.Games.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.IGameSaveable;
import io.gameloop.IGameTickable;
import io.gameloop.runtime.GameLoop;
import io.gameloop.save.GameRecorder;
import io.gameloop.save.GameReplay;
import io.gameloop.save.GameSave;
import io.gameloop.save.GameSaves;
import io.gameloop.save.SaveFormat;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class SavesTest {
  @AutoClose private final GameLoop loop = Games.live();
  @AutoClose private final GameDebugger debugger = GameDebugger.open(loop);
  private final Client client = new Client(debugger);

  record Ping() {}

  record Purse(long gold, String owner) {}

  private record Constant<S>(String key, Class<S> type, S state) implements IGameSaveable<S> {
    @Override
    public String getSaveKey() {
      return key;
    }

    @Override
    public Class<S> getSaveType() {
      return type;
    }

    @Override
    public S save() {
      return state;
    }

    @Override
    public void restore(S saved) {}
  }

  private static final class Score implements IGameSaveable<Integer>, IGameTickable {
    volatile int points;

    @Override
    public void tick(float deltaTime) {
      int before = points;
      points = before + 1;
    }

    @Override
    public String getSaveKey() {
      return "score";
    }

    @Override
    public Class<Integer> getSaveType() {
      return Integer.class;
    }

    @Override
    public Integer save() {
      return points;
    }

    @Override
    public void restore(Integer saved) {
      points = saved;
    }
  }

  @Test
  void showsStatesAndDownloadsASaveAndABlackBoxThatPlay() throws IOException {
    Chromium browser = Chromium.sharedOrSkip();
    Score score = new Score();
    loop.add(score);
    Purse purse = new Purse(Long.MAX_VALUE, "<b id=bold>é</b>");
    loop.add(new Constant<>("purse", Purse.class, purse));
    GameRecorder.keepLast(GameSaves.of(loop), Duration.ofMinutes(5), 1);
    loop.startAsync().join();
    browser.open(debugger);
    browser.click("[data-do=pause]");
    browser.awaitText("#state", "PAUSE");
    browser.click("[data-do=step]");
    browser.awaitText("#stepped", "1 stepped");
    loop.once(Duration.ofHours(1), () -> {});

    browser.click("#read-states");
    browser.awaitText("#states", "score", "purse", "9223372036854775807", purse.owner());
    browser.click("#states details:last-child summary");
    browser.click("#unsaved summary");
    browser.awaitText("#unsaved", "Not in a save: 1", "SavesTest");
    browser.photograph("saves");

    GameSave save = GameSave.read(browser.download("#download-save", "game-save.json"));
    GameReplay replay = GameReplay.read(browser.download("#download-black-box", "game.rec"));
    try (GameLoop other = new GameLoop(Games.QUIET)) {
      Score replayed = new Score();
      other.add(replayed);
      other.add(new Constant<>("purse", Purse.class, purse));
      assertThat(replay.play(GameSaves.of(other))).isEmpty();
      assertThat(replayed.points).isPositive().isEqualTo(score.points);

      replayed.points = -1;
      GameSaves.of(other).restore(save).join();
      assertThat(replayed.points).isEqualTo(score.points);
    }
    assertThat(browser.complaints()).isEmpty();
    browser.leave();
  }

  @Test
  void statesOfAnyShapeAreFilteredAndPaged() {
    for (int i = 0; i < 150; i++) {
      loop.add(new Constant<>("unit-" + i, Integer.class, i));
    }
    loop.add(new Constant<>("motto", String.class, "é\"}"));
    loop.add(new Constant<>("map", int[].class, new int[100_000]));
    loop.startAsync().join();

    assertThat(client.json("saveables?offset=100", "saveables", "rows", 7, "state"))
        .isEqualTo("107");
    assertThat(client.json("saveables?filter=motto", "saveables", "rows", 0, "state"))
        .isEqualTo("\"é\\\"}\"");
    assertThat(client.get("saveables?filter=map").body()).hasSizeBetween(20_000, 21_000);
  }

  @Test
  void usesTheGamesOwnFormatAndSaysWhyThereIsNoSave() {
    assertThat(client.get("save").body()).contains("Only a started game");
    assertThat(client.get("black-box").body()).contains("no GameRecorder.keepLast");
    loop.startAsync().join();
    loop.sendAfter(Duration.ofHours(1), new Ping());
    assertThat(client.get("save").body()).contains("SaveException", "Ping");

    GameSaves.of(loop, SaveFormat.defaults().withCommands(Ping.class));
    assertThat(client.get("save").status()).isEqualTo(200);

    loop.close();
    assertThat(client.get("save").body()).contains("refused", "closed");
  }

  @Test
  void aStuckLoopGivesItsBlackBoxButNoSave() {
    GameRecorder.keepLast(GameSaves.of(loop), Duration.ofMinutes(5), 1);
    loop.startAsync().join();
    try (Games.Blocker blocker = new Games.Blocker()) {
      loop.add(blocker);
      eventually(() -> assertThat(Pulse.of(loop.stats())).isEqualTo(Pulse.STUCK));
      assertThat(client.get("save").body()).contains("no frame has ended in time");
      assertThat(client.get("black-box").status()).isEqualTo(200);
    }
  }

  @Test
  void worksWithoutTheOptionalModules() throws IOException {
    String classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> !entry.matches(".*(gameloop-save|gameloop-cluster|jackson|pekko).*"))
            .collect(Collectors.joining(File.pathSeparator));
    try (GameProcess game = new GameProcess(classPath)) {
      Client other = new Client(URI.create(game.address()));
      assertThat(other.view("", "state")).isEqualTo("PLAY");
      assertThat(other.view("", "canSave")).isEqualTo(false);
      assertThat(other.get("save").body()).contains("needs gameloop-save");
    }
  }
}

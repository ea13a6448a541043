package io.gameloop.examples.matchserver;

import static io.gameloop.examples.matchserver.Chromium.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.cluster.RoomCluster;
import io.gameloop.debugger.GameDebugger;
import io.gameloop.examples.matchserver.Arena.Runner;
import io.gameloop.examples.matchserver.State.Round;
import io.gameloop.inject.GameRoom;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** The page, in Chromium. It keeps screenshots in {@code target/screenshots}. */
@Tag("browser")
class BrowserTest {
  private static Chromium browser;
  private static Server server;

  @BeforeAll
  static void start(@TempDir Path store) {
    browser = Chromium.startOrSkip();
    server =
        new Server(
            store,
            "--debugger=true",
            "--match.round-time=5m",
            "--match.seat-timeout=30s",
            "--logging.level.io.gameloop.examples=warn");
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.close();
    }
    if (server != null) {
      server.close();
    }
  }

  @BeforeEach
  void useADesktop() {
    browser.emulate(1000, 720, false);
  }

  @AfterEach
  void leave() {
    browser.driver.get("about:blank");
  }

  private static void play(String match) {
    browser.open(server.port, match);
    browser.awaitPlaying();
  }

  private static Runner firstRunner(String match) {
    GameRoom room = server.matches().find(match).orElseThrow();
    return room.loop().call(room.resolve(Arena.class)::save).join().runners().get(1);
  }

  private static void awaitDirection(String match, int dx, int dy) {
    eventually(
        () ->
            assertThat(firstRunner(match))
                .extracting(Runner::dx, Runner::dy)
                .containsExactly(dx, dy));
  }

  /** Changes a running match through its save, to spare the test a minute of play. */
  static void edit(Server node, String match, UnaryOperator<Arena.Saved> change) {
    GameRoom room = node.matches().find(match).orElseThrow();
    Arena arena = room.resolve(Arena.class);
    room.loop()
        .call(
            () -> {
              arena.restore(change.apply(arena.save()));
              return true;
            })
        .join();
  }

  /** Gives the first player a score, and puts the coins out of everyone's reach. */
  static Arena.Saved withScoreOf7(Arena.Saved arena) {
    arena.runners().compute(1, (id, runner) -> runner.with(runner.player().at(), 7));
    List<State.Point> coins = new ArrayList<>(arena.coins());
    coins.replaceAll(coin -> new State.Point(-100, -100));
    return new Arena.Saved(arena.runners(), coins, arena.round(), arena.lastId(), arena.seed());
  }

  @Test
  void phoneShowsEverythingAtOnceAndSteersByTouch() throws Exception {
    browser.emulate(360, 640, true);
    play("phone");
    try (Player other = server.join("phone")) {
      other.next();
      browser.awaitText("#status", "Drag to steer");

      browser.touch("touchStart", 180, 520);
      browser.touch("touchMove", 140, 480);
      awaitDirection("phone", -1, -1);
      photograph("phone", "phone");
      browser.touch("touchMove", 250, 525);
      awaitDirection("phone", 1, 0);
      browser.touch("touchEnd", 0, 0);
      awaitDirection("phone", 0, 0);

      assertNothingIsOffScreen();
      browser.emulate(640, 320, true);
      assertNothingIsOffScreen();
      browser.photograph("phone-landscape");
    }
  }

  private static void assertNothingIsOffScreen() {
    assertThat(
            (List<?>)
                browser.driver.executeScript(
                    """
                    return [...document.querySelectorAll('form, #status, #round, canvas')]
                      .filter(node => {
                        const box = node.getBoundingClientRect();
                        return !box.height || box.bottom > screen.height || box.right > screen.width;
                      })
                      .map(node => node.id || node.tagName)
                    """))
        .isEmpty();
  }

  @Test
  void silentlyDroppedPlayerLeavesNoGhostAndComesBackByItself() throws Exception {
    try (Cable cable = new Cable(server.port)) {
      browser.open(cable.port(), "dropped");
      browser.awaitPlaying();
      edit(server, "dropped", BrowserTest::withScoreOf7);
      try (Player other = server.join("dropped")) {
        other.until(message -> message.state().players().size() == 2);

        cable.cut();

        browser.awaitText("#notice", "Reconnecting");
        assertThat(other.until(message -> message.state().away().size() == 1).state().players())
            .extracting(State.Player::id)
            .containsExactly(2);

        cable.mend();

        browser.awaitPlaying();
        assertThat(browser.text("ul")).isEqualTo("You: 7Player 2: 0");
      }
    }
  }

  @Test
  void reloadAndBackReturnToTheSameSeat() {
    play("first");
    edit(server, "first", BrowserTest::withScoreOf7);

    browser.driver.navigate().refresh();
    browser.awaitText("ul", "You: 7");

    browser.find("input").sendKeys(Keys.chord(Keys.CONTROL, "a"), "second", Keys.ENTER);
    eventually(() -> assertThat(server.matches().find("second")).isPresent());
    eventually(() -> assertThat(firstRunner("first").away()).isTrue());

    browser.driver.navigate().back();
    eventually(() -> assertThat(firstRunner("first").away()).isFalse());
    browser.awaitText("ul", "You: 7");
    assertThat(browser.find("input").getDomProperty("value")).isEqualTo("first");
  }

  @Test
  void linkWithABadNameSaysWhatIsWrong() {
    browser.open(server.port, "a%2Fb");

    browser.awaitText("#status", Refusals.BAD_NAME.getReason());
  }

  @Test
  void keysLetGoWhenTheFieldGetsTheFocusAndShortcutsStayTheBrowsers() {
    play("keys");
    new Actions(browser.driver).keyDown("d").perform();
    awaitDirection("keys", 1, 0);

    browser.find("input").click();
    awaitDirection("keys", 0, 0);
    new Actions(browser.driver).keyUp("d").perform();

    String isLeftToBrowser =
        "return document.body.dispatchEvent(new KeyboardEvent('keydown',"
            + " { code: 'KeyD', ctrlKey: arguments[0], bubbles: true, cancelable: true }))";
    assertThat(browser.driver.executeScript(isLeftToBrowser, true)).isEqualTo(true);
    assertThat(browser.driver.executeScript(isLeftToBrowser, false)).isEqualTo(false);
  }

  @Test
  void pageTellsOfAPauseAWinnerTheNextRoundAndAStop() throws Exception {
    play("lobby");
    try (Player other = server.join("lobby")) {
      other.collectCoin();
      photograph("lobby", "desktop");

      server.loopOf("lobby").pauseAsync();
      browser.awaitText("#notice", "paused");
      server.loopOf("lobby").resumeAsync();
      browser.awaitPlaying();

      edit(server, "lobby", arena -> withSecondsLeft(withScoreOf7(arena), 0));
      browser.awaitText("#notice", "You win!");
      browser.photograph("winner");
      edit(server, "lobby", arena -> withSecondsLeft(arena, 0));
      browser.awaitText("#clock", "Round 2");
    }

    server.loopOf("lobby").stopAsync();
    browser.awaitText("#status", "An operator has stopped this match. Press Join");
    browser.find("button").click();
    browser.awaitPlaying();
  }

  /** The cluster's sample in docs/debugging.md, which {@link MatchServer} runs, on a real node. */
  @Test
  void debuggerShowsAMatchsNodeAndLastCheckpoint() throws Exception {
    try (Player ann = server.join("debugged")) {
      ann.next();
      RoomCluster cluster = server.context.getBean(RoomCluster.class);
      String node = cluster.list("debug", 1).join().get(0).node().orElseThrow();

      browser.driver.get(server.context.getBean(GameDebugger.class).address().toString());

      String row =
          "return [...document.querySelectorAll('#rooms tbody tr')]"
              + ".find(row => row.textContent.includes('debugged'))?.textContent ?? ''";
      eventually(
          () ->
              assertThat((String) browser.driver.executeScript(row))
                  .contains(node)
                  .containsPattern("\\d.*s ago"));
      assertThat(browser.text("#cluster-problem")).isEmpty();
    }
  }

  /** The manual shows these pictures, so their clock is that of a round of the usual length. */
  private static void photograph(String match, String name) throws Exception {
    edit(server, match, arena -> withSecondsLeft(arena, 55));
    browser.awaitText("#clock", "0:");
    browser.photograph(name);
  }

  private static Arena.Saved withSecondsLeft(Arena.Saved arena, double seconds) {
    Round now = arena.round();
    Round round = new Round(now.number(), seconds, now.over(), now.winners());
    return new Arena.Saved(arena.runners(), arena.coins(), round, arena.lastId(), arena.seed());
  }
}

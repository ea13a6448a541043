package io.gameloop.debugger;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.debugger.Games.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GamePhase;
import io.gameloop.GameState;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameTickable;
import io.gameloop.PauseReason;
import io.gameloop.coroutine.Routine;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.host.LoopPool;
import io.gameloop.inject.GameRooms;
import io.gameloop.runtime.GameLoop;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

@Tag("browser")
class BrowserTest {
  private static Chromium browser;

  @AutoClose private final GameLoop loop = Games.live();
  @AutoClose private final GameDebugger debugger = GameDebugger.open(loop);
  private final Games.Counter counter = new Games.Counter();

  @BeforeAll
  static void startBrowser() {
    browser = Chromium.sharedOrSkip();
  }

  @AfterAll
  static void leavePage() {
    if (browser != null) {
      browser.leave();
    }
  }

  private void play() {
    loop.add(counter, GAMEPLAY);
    loop.startAsync().join();
    browser.open(debugger);
    browser.awaitText("#state", "PLAY");
  }

  private static void press(String action) {
    browser.click("[data-do=" + action + "]");
  }

  @Test
  void showsALiveLoopFromItsOwnFilesAlone() throws IOException {
    loop.setSubState("Boss");
    loop.subscribe(String.class, event -> {});
    loop.openScope("cave").every(Duration.ofSeconds(90), () -> {});
    loop.startCoroutine(Routine.delay(Duration.ofHours(3)), GAMEPLAY);
    loop.add(new Games.Thrower(new IllegalStateException("no target")), GAMEPLAY, 200);
    play();

    browser.awaitText("header", "arena", "Boss");
    browser.awaitText("#systems tbody tr:nth-child(1)", "Thrower", "200", "throwing every frame");
    browser.awaitText(
        "#systems tbody tr:nth-child(2)", "Counter", "Ticking in channel \"Gameplay\".");
    assertThat(browser.texts("#systems td.cost")).containsOnly("–");
    browser.click("#timing");
    eventually(
        () ->
            assertThat(browser.texts("#systems td.cost"))
                .hasSize(2)
                .allMatch(cost -> cost.matches("[\\d.]+ .?s")));
    browser.click("#errors summary");
    browser.awaitText(
        "#errors", "Thrower · tick", "no target", "at io.gameloop.debugger.BrowserTest");
    browser.photograph("loop");

    browser.click("[data-list=timers]");
    browser.awaitText("#timers", "BrowserTest lambda", "cave", "90 s", "BrowserTest.java:");
    browser.click("[data-list=coroutines]");
    browser.awaitText("#coroutines", "delay(PT3H)", "Gameplay", "3 h");
    browser.click("[data-list=subscriptions]");
    browser.awaitText("#subscriptions", "BrowserTest lambda", "String", "BrowserTest.java:");
    browser.awaitText("#loop-figures", "Dropped frames");

    assertThat(browser.complaints()).isEmpty();
    assertThat(
            (List<?>)
                browser.driver.executeScript(
                    "return performance.getEntriesByType('resource').map(entry => entry.name)"))
        .isNotEmpty()
        .allMatch(address -> address.toString().startsWith(debugger.address().toString()));
  }

  @Test
  void theChartMarksAnOverrunAndTheSlowestSystemIsNamed() {
    loop.setSystemTiming(true);
    loop.add(new Dawdler());
    play();
    browser.awaitText("#last-overrun", "slowest was system BrowserTest$Dawdler.tick");
    String redPixels =
        """
        const chart = document.getElementById('chart');
        const { data } = chart.getContext('2d').getImageData(0, 0, chart.width, chart.height);
        return data.filter((red, i) => i % 4 === 0 && red > 170 && data[i + 1] < 140 && data[i + 3] > 100).length;
        """;
    assertThat((Long) browser.driver.executeScript(redPixels)).isPositive();
  }

  private static final class Dawdler implements IGameTickable {
    @Override
    public void tick(float deltaTime) {
      LockSupport.parkNanos(30_000_000);
    }
  }

  @Test
  void eachTransitionHasAButton() {
    browser.open(debugger);
    press("initialize");
    eventually(() -> assertThat(loop.isInitialized()).isTrue());
    for (String step :
        List.of("start PLAY", "pause PAUSE", "resume PLAY", "stop STOP", "restart PLAY")) {
      String[] actionAndState = step.split(" ", 2);
      press(actionAndState[0]);
      browser.awaitText("#state", actionAndState[1]);
      assertThat(loop.getState()).hasToString(actionAndState[1]);
    }
    press("close");
    browser.driver.switchTo().alert().accept();
    browser.awaitText("#state", "DESTROYED");
    assertThat(browser.texts("[data-do]:enabled")).isEmpty();
  }

  @Test
  void pauseReasonsAreShownAndLifted() {
    play();
    loop.pauseFor(PauseReason.MENU);
    loop.pauseFor(PauseReason.FOCUS);
    browser.awaitText("#reasons", "MENU", "FOCUS");
    browser.awaitText("#systems", "the game is paused for MENU, FOCUS");
    press("resumeAll");
    eventually(() -> assertThat(browser.texts("#reasons button")).containsExactly("FOCUS"));
    browser.click("#reasons button");
    browser.awaitText("#state", "PLAY");
  }

  @Test
  void stepsAPausedGame() {
    play();
    press("pause");
    browser.awaitText("#state", "PAUSE");
    int before = counter.ticks.get();
    browser.type("#frames", "7");
    press("step");
    eventually(() -> assertThat(counter.ticks).hasValue(before + 7));
    assertThat(loop.getState()).isEqualTo(GameState.PAUSE);
    browser.awaitText("#stepped", "7 stepped");
    press("step");
    browser.awaitText("#stepped", "14 stepped");
    press("resume");
    press("pause");
    browser.awaitText("#state", "PAUSE");
    assertThat(browser.texts("#stepped")).isEmpty();
  }

  @Test
  void theTimeScaleFieldFollowsTheGameWhileItHasTheFocus() {
    play();
    WebElement field = browser.usable("#time-scale");
    field.sendKeys(Keys.chord(Keys.CONTROL, "a"), "2", Keys.ENTER);
    eventually(() -> assertThat(loop.getTimeScale()).isEqualTo(2));
    loop.setTimeScale(0.5f);
    eventually(() -> assertThat(field.getDomProperty("value")).isEqualTo("0.5"));

    field.sendKeys(Keys.chord(Keys.CONTROL, "a"), "3");
    loop.setSubState("later");
    browser.awaitText("#sub-state", "later");
    assertThat(field.getDomProperty("value")).isEqualTo("3");
  }

  @Test
  void pausesAndScalesAChannel() {
    play();
    browser.click("[aria-label='Pause Gameplay']");
    browser.awaitText("#systems", "its channel \"Gameplay\" is paused");
    browser.click("[aria-label='Resume Gameplay']");
    eventually(() -> assertThat(loop.getChannelState(GAMEPLAY)).isEqualTo(GameState.PLAY));

    browser.type("[aria-label='Time scale of Gameplay']", "0.25");
    eventually(() -> assertThat(loop.getChannelTimeScale(GAMEPLAY)).isEqualTo(0.25f));
    browser.type("#time-scale", "2");
    eventually(() -> assertThat(loop.getTimeScale()).isEqualTo(2));
    browser.type("#time-scale", "-1");
    browser.awaitText("#notice", "scale must be a number from 0 to 100, but is \"-1\"");
  }

  @Test
  void namesTheListenerThatATransitionWaitsOn() {
    loop.add((IGameStartedListener) transition -> transition.waitFor(new CompletableFuture<>()));
    loop.startAsync();
    loop.pauseAsync();
    browser.open(debugger);
    browser.awaitText("#transitions", "startAsync() is waiting on BrowserTest", "Queued: pause");
  }

  @Test
  void namesAndMessagesStayText() {
    String markup = "<b id=\"bold\">&amp;'</b>";
    try (LoopPool pool = new LoopPool(1);
        GameRooms rooms = Games.rooms(pool.hz(60), 1);
        GameDebugger server = GameDebugger.open(rooms)) {
      GameLoop room = rooms.open(markup).loop();
      room.setSubState(markup);
      room.openScope(markup).add(new Games.Thrower(new IllegalStateException(markup)), markup);
      browser.open(server);
      browser.click("#rooms a");
      browser.awaitText("#errors", markup);
      room.setSystemTiming(true);
      room.hook(GamePhase.LATE, markup, () -> LockSupport.parkNanos(100_000_000));
      room.pauseFor(PauseReason.custom(markup));
      for (String place :
          List.of(
              "#name",
              "#sub-state",
              "#reasons",
              "#channels",
              "#systems",
              "#worst",
              "#totals",
              "#track")) {
        browser.awaitText(place, markup);
      }
      assertThat(browser.driver.findElements(By.id("bold"))).isEmpty();
      assertThat(browser.complaints()).isEmpty();
    }
  }

  @Test
  void saysThatALoopIsStuckAndWhere() throws IOException {
    play();
    try (Games.Blocker blocker = new Games.Blocker()) {
      loop.add(blocker);
      browser.awaitText("#stall", "The loop is stuck", "Thread \"", "Games$Blocker.tick");
      browser.photograph("stuck");
    }
    browser.awaitText("#systems", "Blocker");
    eventually(() -> assertThat(browser.texts("#stall")).isEmpty());
  }

  @Test
  void saysThatTheGameHasGoneAndStillOpensItsStackTraces() {
    loop.add(new Games.Thrower(new IllegalStateException("last words")));
    play();
    browser.awaitText("#errors", "last words");
    debugger.close();
    browser.awaitText("#unreachable", "The debugger does not answer");
    browser.click("#errors summary");
    browser.awaitText("#errors pre", "at io.gameloop.debugger.BrowserTest");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void saysHowOldItsDataIsWhileTheJvmIsSuspended() throws Exception {
    try (GameProcess game = new GameProcess(System.getProperty("java.class.path"))) {
      browser.open(game.address());
      browser.awaitText("#age", "Live");

      game.signal("STOP");
      browser.awaitText("#unreachable", "may be suspended");
      eventually(() -> assertThat(browser.texts("#age").get(0)).matches("Data is [3-9] s old"));
      press("pause");
      browser.awaitText("#notice", "nothing was sent");
      browser.photograph("suspended");

      game.signal("CONT");
      browser.awaitText("#age", "Live");
      assertThat(browser.texts("#unreachable")).isEmpty();
      browser.awaitText("#state", "PLAY");
    }
  }

  @Test
  void pagesAndFiltersAHundredThousandElements() {
    loop.call(
            () -> {
              for (int i = 1; i < 100_000; i++) {
                loop.add(new Games.Counter());
              }
              return loop.add(new Games.Counter(), "Needle");
            })
        .join();
    browser.open(debugger);
    browser.awaitText("#lists footer", "1–100 of 100,000", "read every 5.2 s");
    assertThat(browser.texts("#systems tbody tr")).hasSize(100);
    browser.click("#lists footer button:last-child");
    browser.awaitText("#lists footer", "101–200 of 100,000");
    browser.type("#lists [type=search]", "needle");
    eventually(
        () -> assertThat(browser.texts("#systems td:first-child")).containsExactly("100,000"));
  }

  @Test
  void findsOneOfTenThousandRooms() {
    try (GameRooms rooms = Games.rooms(IUpdateAdapter.MANUAL, 10_000);
        GameDebugger server = GameDebugger.open(rooms)) {
      for (int i = 0; i < 10_000; i++) {
        rooms.open("match-" + i);
      }
      GameLoop failing = rooms.find("match-7777").orElseThrow().loop();
      failing.add(new Games.Thrower(new IllegalStateException()));
      failing.step(3);
      GameLoop paused = rooms.find("match-8888").orElseThrow().loop();
      paused.pauseFor(PauseReason.MENU);
      paused.step(1);

      browser.open(server);
      browser.awaitText("#server", "10,000 of 10,000", "1–100 of 10,000");
      assertThat(browser.texts("#rooms a"))
          .hasSize(100)
          .startsWith("match-7777", "match-8888", "match-0");
      browser.click("#room-state [value=paused]");
      eventually(() -> assertThat(browser.texts("#rooms a")).containsExactly("match-8888"));
      browser.awaitText("#rooms", "MENU");
      browser.click("#room-state [value=all]");
      browser.type("#room-list [type=search]", "match-4242");
      eventually(() -> assertThat(browser.texts("#rooms a")).containsExactly("match-4242"));
      browser.click("#rooms a");
      browser.awaitText("#name", "match-4242");
      browser.awaitText("#state", "PLAY");

      rooms.close("match-4242");
      browser.awaitText("#unreachable", "There is no room \"match-4242\"");
      browser.click("#all-rooms");
      browser.awaitText("#server", "9,999 of 10,000");
    }
  }

  @Test
  void tellsTheStuckRoomFromThoseThatItHoldsUp() throws IOException {
    try (LoopPool pool = new LoopPool(1);
        GameRooms rooms = Games.rooms(pool.hz(20), 10);
        GameDebugger server = GameDebugger.open(rooms);
        Games.Blocker blocker = new Games.Blocker()) {
      rooms.open("bystander");
      browser.open(server);
      browser.click("#rooms a");
      press("pause");
      browser.awaitText("#state", "PAUSE");

      GameLoop culprit = rooms.open("culprit").loop();
      assertThat(culprit.getState()).isEqualTo(GameState.PLAY);
      culprit.add(blocker);
      browser.awaitText("#stall", "Its adapter has supplied no frame");
      browser.click("#all-rooms");
      eventually(
          () -> assertThat(browser.texts("#rooms .badge")).containsExactly("Stuck", "No frames"));
      browser.photograph("rooms");
      browser.click("#rooms a");
      browser.awaitText("#stall", "Games$Blocker.tick");
    }
  }
}

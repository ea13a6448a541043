package io.gameloop.debugger;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.debugger.Games.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GamePhase;
import io.gameloop.IGameCommandHandler;
import io.gameloop.IGamePausedListener;
import io.gameloop.IGameTickable;
import io.gameloop.Transition;
import io.gameloop.coroutine.Routine;
import io.gameloop.runtime.GameLoop;
import java.io.IOException;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** Plants a slow call in a game whose clock the test moves, and looks for it in the browser. */
@Tag("browser")
class StutterTest {
  private static final long FRAME = 20_000_000;
  private static Chromium browser;

  private final AtomicLong now = new AtomicLong();
  @AutoClose private final GameLoop loop = new GameLoop(Games.QUIET.withTimeProvider(now::get));
  @AutoClose private final GameDebugger debugger = GameDebugger.open(loop);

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

  private void work(double millis) {
    now.addAndGet(Math.round(millis * 1e6));
  }

  private void run(int frames) {
    for (int i = 0; i < frames; i++) {
      loop.frame(FRAME);
    }
  }

  private final class Innocent implements IGameTickable {
    private final double millis;

    Innocent(double millis) {
      this.millis = millis;
    }

    @Override
    public void tick(float deltaTime) {
      work(millis);
    }
  }

  private final class Pathfinder implements IGameTickable {
    @Override
    public void tick(float deltaTime) {
      work(50);
    }
  }

  private final class Saver implements IGameCommandHandler<String>, IGamePausedListener {
    @Override
    public Class<String> getCommandType() {
      return String.class;
    }

    @Override
    public void handle(String command) {
      work(50);
    }

    @Override
    public void onPauseGame(Transition transition) {
      work(50);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SYSTEM | system StutterTest$Pathfinder.tick
          TIMER | timer StutterTest lambda (Gameplay), made at StutterTest.java:
          COROUTINE | coroutine StutterTest lambda (Gameplay), made at StutterTest.java:
          COMMAND | command handler StutterTest$Saver (String)
          EVENT | event listener StutterTest lambda (Integer), made at StutterTest.java:
          HOOK | hook StutterTest lambda (physics), made at StutterTest.java:
          TASK | task StutterTest lambda, made at StutterTest.java:
          LISTENER | lifecycle listener StutterTest$Saver.onPauseGame
          """)
  void namesASlowCallOfEachKindWithoutAClick(String kind, String blame) {
    loop.add(new Innocent(2));
    loop.add(new Saver());
    loop.subscribe(Integer.class, event -> work(50));
    loop.setSystemTiming(true);
    loop.startAsync();
    run(10);
    switch (kind) {
      case "SYSTEM" -> loop.add(new Pathfinder());
      case "TIMER" -> loop.once(Duration.ofMillis(1), () -> work(50), GAMEPLAY);
      case "COROUTINE" ->
          loop.startCoroutine(
              Routine.sequence(Routine.frames(1), Routine.action(() -> work(50))), GAMEPLAY);
      case "COMMAND" -> loop.sendAfter(Duration.ofMillis(1), "save");
      case "EVENT" -> loop.add((IGameTickable) deltaTime -> loop.publish(1));
      case "HOOK" -> loop.hook(GamePhase.LATE, "physics", () -> work(50));
      case "TASK" -> loop.execute(() -> work(50));
      default -> loop.once(Duration.ofMillis(1), loop::pauseAsync);
    }
    run(1);

    browser.open(debugger);

    browser.awaitText("#frame-summary", "Took 52 ms", blame);
    browser.awaitText("#last-overrun", "frame 11", blame);
    browser.awaitText(".slice." + kind, "50 ms");
    assertThat(browser.complaints()).isEmpty();
  }

  @Test
  void showsAGarbageCollectionAsItself() throws IOException {
    try (GameLoop real = new GameLoop(Games.QUIET);
        GameDebugger other = GameDebugger.open(real)) {
      real.setSystemTiming(true);
      real.startAsync();
      real.step(10);
      real.once(Duration.ZERO, StutterTest::collectForAWhile);
      real.step(10);

      browser.open(other);

      browser.awaitText("#frame-summary", ": garbage collection.");
      browser.awaitText(".slice.GARBAGE_COLLECTION", "Garbage collection");
      browser.awaitText("#last-overrun", "slowest was garbage collection");
      assertThat(TraceFile.wellNestedSlices(download("#save-recent", "recent-frames.json")))
          .extracting(TraceFile.Slice::category)
          .contains("FRAME", "PHASE", "TIMER", "GARBAGE_COLLECTION");
    }
  }

  private static void collectForAWhile() {
    long before = collectedMillis();
    while (collectedMillis() - before < 300) {
      System.gc();
    }
  }

  private static long collectedMillis() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(GarbageCollectorMXBean::getCollectionTime)
        .sum();
  }

  private static String download(String button, String name) throws IOException {
    return Files.readString(browser.download(button, name));
  }

  @Test
  void offersToTurnTimingOnAndKeepsASpikeAfterItScrollsAway() throws IOException {
    loop.add(new Innocent(2));
    loop.startAsync();
    loop.once(Duration.ofSeconds(2), () -> work(40));
    run(256);
    browser.open(debugger);
    browser.awaitText("#timing-off", "Timing is off");

    // Frame 100 is 156.5 bars from the right edge. The pointer misses it by a little.
    WebElement chart = browser.usable("#chart");
    int width = chart.getSize().getWidth();
    int x = (int) (width / 2.0 - 156.5 * (width - 54) / 256) + 3;
    new Actions(browser.driver).moveToElement(chart, x, 0).perform();
    browser.awaitText("#pointed", "Frame 100: 42 ms");
    new Actions(browser.driver).click().perform();
    browser.awaitText("#frame", "Frame 100", "no trace of this frame", "Timing is off");
    browser.photograph("timing-off");

    browser.click("#timing-off button");
    eventually(() -> assertThat(loop.isSystemTiming()).isTrue());
    loop.once(Duration.ofMillis(200), () -> work(60));
    loop.once(Duration.ofMillis(400), () -> work(30));
    run(600);
    browser.awaitText("#worst-frames button:nth-child(1)", "62 ms", "timer", "266");
    browser.awaitText("#frame", "Frame 266", "Took 62 ms");
    // The page may still show the list as it was between the two slow frames.
    browser.awaitText("#worst-frames button:nth-child(2)", "32 ms", "276");
    browser.click("#worst-frames button:nth-child(2)");
    browser.awaitText("#frame", "Frame 276", "Took 32 ms");

    assertThat(TraceFile.wellNestedSlices(download("#save-frame", "frame-276.json")))
        .filteredOn(slice -> slice.category().equals("TIMER"))
        .extracting(slice -> slice.endNanos() - slice.startNanos())
        .containsExactly(30_000_000L);
    assertThat(TraceFile.wellNestedSlices(download("#save-worst", "worst-frames.json")))
        .filteredOn(slice -> slice.category().equals("FRAME"))
        .hasSize(10);
    assertThat(browser.complaints()).isEmpty();

    debugger.close();
    browser.click("#worst-frames button:nth-child(1)");
    browser.awaitText("#notice", "does not answer");
    browser.awaitText("#frame", "Frame 276", "Took 32 ms");
  }

  private void addTwoThousandSystems() {
    for (int i = 0; i < 1997; i++) {
      loop.add(new Innocent(0.002 + i % 5 * 0.001), GAMEPLAY);
    }
    loop.add(new Games.Thrower(new IllegalStateException("no target")));
    loop.register(new Games.Counter()).when(() -> false).add();
    loop.add(new Pathfinder());
    loop.setChannelFixed("Physics", true);
    loop.setSystemTiming(true);
    loop.startAsync();
    run(5);
  }

  @Test
  void theKeyboardAloneReachesACallAmongTwoThousand() throws IOException {
    addTwoThousandSystems();
    loop.subscribe(String.class, event -> work(25));
    loop.once(Duration.ZERO, () -> loop.publish("boom"));
    loop.execute(() -> work(10));
    loop.drain();
    work(5000);
    run(3);
    browser.open(debugger);
    browser.awaitText("#frame-summary", "after 10 ms of work since the frame before");
    browser.photograph("stutter");

    browser.usable("#chart").sendKeys(Keys.ARROW_UP, Keys.ARROW_LEFT, Keys.ENTER);
    browser.awaitText("#frame-title", "Frame 5");
    for (int i = 0; i < 30 && browser.texts(".slice:focus").isEmpty(); i++) {
      browser.press(Keys.TAB);
    }
    browser.awaitText(".slice:focus", "Pathfinder.tick 50 ms");
    browser.press(Keys.ARROW_UP);
    browser.awaitText("#call", "in phase tick");
    browser.press(Keys.ARROW_DOWN, Keys.ARROW_RIGHT, "+", "+", "+", "+", "+", "+", "+", "+");
    browser.awaitText("#call", "6 µs in system StutterTest$Innocent.tick");
    assertThat(browser.usable(".slice:focus").getSize().getWidth()).isGreaterThan(10);
    browser.awaitText("#totals tbody tr:nth-child(2)", "Innocent.tick", "1,997");
    browser.photograph("zoomed");
  }

  @Test
  void oneClickFindsTheSlowestAndWhatIsNotTicking() {
    addTwoThousandSystems();
    browser.open(debugger);
    browser.awaitText("#channels", "fixed steps");

    browser.click("#order [value=cost]");
    browser.awaitText("#systems tbody tr:first-child", "Pathfinder", "50 ms");
    browser.click("#order [value=errors]");
    browser.awaitText("#systems tbody tr:first-child", "Thrower");
    browser.click("#ticking [value=not_ticking]");
    browser.awaitText("#lists footer", "1–1 of 1");
    browser.awaitText("#systems", "Counter", "Conditions: when StutterTest lambda");

    browser.type("#lists [type=search]", "pathfinder");
    browser.awaitText("#lists footer", "None has that status");
    browser.type("#lists [type=search]", "EnemyAi");
    browser.awaitText("#lists footer", "No element", "\"EnemyAi\" was added", "lacks its add()");
  }

  @Test
  void aNarrowWindowHidesNoColumn() throws IOException {
    addTwoThousandSystems();
    browser.open(debugger);
    browser.click("#order [value=errors]");
    browser.awaitText("#totals", "Pathfinder");
    String tooWide =
        """
        return [...document.querySelectorAll('html, .scroll, #channels td')]
          .filter(node => node.scrollWidth > node.clientWidth).map(node => node.outerHTML.slice(0, 80));
        """;
    for (int width : List.of(1400, 1100, 800, 400)) {
      browser.resize(width);
      assertThat((List<?>) browser.driver.executeScript(tooWide)).as("at %d px", width).isEmpty();
    }
    browser.photograph("narrow");
    browser.driver.executeScript("document.getElementById('worst').scrollIntoView()");
    browser.photograph("narrow-lists");
  }
}

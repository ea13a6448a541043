package io.gameloop.examples.balls.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import io.gameloop.GameLoopError;
import io.gameloop.GamePhase;
import io.gameloop.GameState;
import io.gameloop.Subscription;
import io.gameloop.engine.SceneManager;
import io.gameloop.examples.balls.Arena;
import io.gameloop.examples.balls.Ball;
import io.gameloop.examples.balls.Status;
import io.gameloop.examples.balls.Trace;
import io.gameloop.examples.balls.wiring.WiredGame;
import io.gameloop.examples.balls.wiring.Wiring;
import io.gameloop.save.GameReplay;
import io.gameloop.save.GameSave;
import java.awt.Color;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.event.KeyEvent;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import javax.swing.JFrame;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Presses real keys in the real window, and reads the screen. */
class GameWindowTest {
  private final List<GameLoopError> errors = new ArrayList<>();
  @TempDir Path folder;
  private Robot robot;
  private WiredGame wired;
  private JFrame window;

  @BeforeAll
  static void needsAnXDisplay() {
    // macOS and Wayland let a program press keys only after asking the user.
    if (!OS.LINUX.isCurrentOs() || !Play.hasDisplay() || System.getenv("WAYLAND_DISPLAY") != null) {
      String why = "Skipping GameWindowTest: there is no X display. To run it: xvfb-run mvn verify";
      System.out.println(why);
      abort(why);
    }
  }

  @AfterEach
  void close() {
    wired.close();
    assertThat(errors).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void enterStartsAndClosingTheWindowClosesTheLoop(Wiring wiring) throws Exception {
    open(wiring);
    assertThat(read(this::status).state()).isEqualTo(GameState.OFF);
    press(Key.START, status -> status.state() == GameState.PLAY && status.secondsLeft() < 30);

    closeWindow();

    assertThat(window.isDisplayable()).isFalse();
  }

  @Test
  void everyKeyDoesWhatTheSideBarSays() throws Exception {
    open(Wiring.GUICE);
    press(Key.START, status -> status.secondsLeft() < 29.5f);
    press(Key.MENU, status -> status.reasonsText().equals("MENU"));
    press(Key.DIALOG, status -> status.reasonsText().equals("DIALOG + MENU"));
    press(Key.DIALOG, status -> status.reasonsText().equals("MENU"));
    press(Key.MENU, status -> status.state() == GameState.PLAY);
    press(Key.SLOW, status -> status.timeScale() == 0.25f);
    press(Key.FREEZE, Status::gameplayPaused);
    press(
        Key.RESTART,
        status ->
            !status.gameplayPaused() && status.timeScale() == 1 && status.secondsLeft() > 29.5f);

    // One ball falls by itself every 1.2 s, so a ball beyond those is the extra one.
    press(
        Key.DROP,
        status ->
            wired.game().arena().balls().size() > (int) ((30.1f - status.secondsLeft()) / 1.2f));

    robot.keyPress(KeyEvent.VK_LEFT);
    try {
      await(() -> wired.game().paddle().x(1) < Arena.WIDTH / 4f);
    } finally {
      robot.keyRelease(KeyEvent.VK_LEFT);
    }
  }

  @Test
  void pausedFieldStaysOnScreenAndStandsStillWhileTheHudTicks() throws Exception {
    open(Wiring.MANUAL);
    press(Key.START, status -> status.secondsLeft() < 28);
    press(Key.FREEZE, Status::gameplayPaused);
    Ball ball = read(() -> wired.game().arena().balls().get(0));

    BufferedImage before = screenOfTheWholeView();
    BufferedImage after = screenAfterHudSeconds(0.3f);

    assertThat(pixels(after, 0, Arena.WIDTH)).isEqualTo(pixels(before, 0, Arena.WIDTH));
    assertThat(pixels(after, Arena.WIDTH, SideBar.WIDTH))
        .isNotEqualTo(pixels(before, Arena.WIDTH, SideBar.WIDTH));
    Color drawn = new Color(after.getRGB((int) ball.x(0.5f), (int) ball.y(0.5f)));
    assertThat(Math.max(drawn.getRed(), Math.max(drawn.getGreen(), drawn.getBlue())))
        .as("the ball's brightness")
        .isGreaterThan(240);
  }

  @Test
  void pauseMenuLiesOverTheFieldUntilAResumeOrARestart() throws Exception {
    open(Wiring.MANUAL);
    SceneManager scenes = SceneManager.of(wired.loop());
    press(Key.START, status -> status.state() == GameState.PLAY);

    for (Key leave : List.of(Key.MENU, Key.RESTART)) {
      press(Key.MENU, status -> scenes.getStack().size() == 1);
      assertThat(hasMenuBorder(screenOfTheWholeView())).as("paused").isTrue();
      press(leave, status -> scenes.getStack().isEmpty());
      assertThat(hasMenuBorder(screenOfTheWholeView())).as("after " + leave).isFalse();
    }
  }

  private static boolean hasMenuBorder(BufferedImage screen) {
    return Arrays.stream(screen.getRGB(150, 200, 340, 1, null, 0, 340))
        .allMatch(pixel -> pixel == Pen.AMBER.getRGB());
  }

  @Test
  void anotherWindowTakingFocusPausesTheGame() throws Exception {
    open(Wiring.MANUAL);
    press(Key.START, status -> status.state() == GameState.PLAY);

    Frame other = read(Frame::new);
    try {
      EventQueue.invokeAndWait(
          () -> {
            other.setSize(50, 50);
            other.setVisible(true);
          });
      await(() -> status().reasonsText().equals("FOCUS"));
    } finally {
      other.dispose();
    }
  }

  @Test
  void savedRoundLoadsFromTheTitleOfAnotherGameAndFollowsTheKeysHeldNow() throws Exception {
    open(Wiring.MANUAL);
    press(Key.SAVE, status -> message().startsWith("Not saved. Only a started game"));
    press(Key.LOAD, status -> message().equals("Not loaded. There is no file " + save() + "."));
    press(Key.START, status -> status.secondsLeft() < 29.8f);
    press(Key.DROP, status -> wired.game().spawner().spawned() > 0);
    press(Key.MENU, status -> status.state() == GameState.PAUSE);
    float hue = read(() -> wired.game().arena().balls().get(0).hue());
    robot.keyPress(KeyEvent.VK_LEFT);
    try {
      float until = read(this::status).hudSeconds() + 0.2f;
      await(() -> status().hudSeconds() > until);
      press(Key.SAVE, status -> message().equals("Saved"));
    } finally {
      robot.keyRelease(KeyEvent.VK_LEFT);
    }
    assertThat(GameSave.read(save()).unsaved()).isEmpty();
    assertThat(save()).content().containsPattern("\"held\"\\s*:\\s*-1");
    closeWindow();

    show(Play.open(new Options(Wiring.DAGGER, save(), null, null), 2));
    press(Key.LOAD, status -> message().equals("Loaded"));

    assertThat(read(() -> wired.game().arena().balls().get(0).hue())).isEqualTo(hue);
    await(() -> wired.game().paddle().save().held() == 0);

    Files.writeString(save(), Files.readString(save()).substring(0, 100));
    press(Key.LOAD, status -> message().contains("cut short") && status.state() == GameState.PLAY);
    assertThat(save()).hasSize(100);
  }

  @Test
  void replayFollowsARecordedLoadAndIgnoresTheKeys() throws Exception {
    Path file = folder.resolve("round");
    show(Play.open(new Options(Wiring.MANUAL, save(), file, null), 1));
    press(Key.START, status -> status.secondsLeft() < 29.9f);
    press(Key.DROP, status -> wired.game().spawner().spawned() > 0);
    press(Key.SAVE, status -> message().equals("Saved"));
    wired.loop().stopAsync().get(30, TimeUnit.SECONDS);
    robot.keyPress(KeyEvent.VK_RIGHT);
    try {
      press(Key.LOAD, status -> message().equals("Loaded") && wired.game().paddle().x(1) > 500);
    } finally {
      robot.keyRelease(KeyEvent.VK_RIGHT);
    }
    await(() -> wired.game().paddle().save().held() == 0);
    press(Key.MENU, status -> status.state() == GameState.PAUSE);
    Trace.State recorded = read(wired.game().trace()::save);
    closeWindow();

    wired = Play.openReplay(Wiring.GUICE, GameReplay.read(file));
    wired.loop().onError(errors::add);
    // No frame runs after the replay's end, so this watches from outside the loop.
    AtomicReference<String> said = new AtomicReference<>("");
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
    while (!said.get().contains("The replay") && System.nanoTime() < deadline) {
      for (Key key : List.of(Key.DROP, Key.RESTART, Key.LOAD)) {
        robot.keyPress(key.code);
        robot.keyRelease(key.code);
      }
      robot.delay(50);
      EventQueue.invokeAndWait(
          () -> {
            window = focusedWindow();
            said.set(window == null ? "" : message());
          });
    }

    assertThat(said).hasValue("The replay is over, and matched the recording.");
    assertThat(wired.game().trace().save()).isEqualTo(recorded);
    closeWindow();
  }

  private Path save() {
    return folder.resolve("save.json");
  }

  private String message() {
    return ((GameView) window.getContentPane().getComponent(0)).lastMessage();
  }

  private void closeWindow() throws Exception {
    EventQueue.invokeLater(
        () -> window.dispatchEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSING)));
    wired.loop().whenDestroyed().get(30, TimeUnit.SECONDS);
    robot.waitForIdle();
  }

  private void open(Wiring wiring) throws Exception {
    show(Play.open(new Options(wiring, save(), null, null), 1));
  }

  private void show(WiredGame opened) throws Exception {
    robot = new Robot();
    wired = opened;
    wired.loop().onError(errors::add);
    await(() -> focusedWindow() != null);
    window = read(GameWindowTest::focusedWindow);
  }

  private static JFrame focusedWindow() {
    return (JFrame)
        Arrays.stream(Frame.getFrames())
            .filter(frame -> frame instanceof JFrame && frame.isShowing() && frame.isFocused())
            .findAny()
            .orElse(null);
  }

  private void press(Key key, Predicate<Status> effect) throws Exception {
    // Watching begins first, so that an effect which soon passes is not missed.
    CompletableFuture<Void> seen = watch(() -> effect.test(status()));
    robot.keyPress(key.code);
    robot.keyRelease(key.code);
    assertThat(seen).as("the effect of " + key).succeedsWithin(Duration.ofSeconds(30));
  }

  private void await(BooleanSupplier condition) {
    assertThat(watch(condition)).succeedsWithin(Duration.ofSeconds(30));
  }

  /** Completes at the end of the first frame in which a condition holds. */
  private CompletableFuture<Void> watch(BooleanSupplier condition) {
    CompletableFuture<Void> seen = new CompletableFuture<>();
    Subscription hook =
        wired
            .loop()
            .hook(
                GamePhase.RENDER,
                "test",
                () -> {
                  if (condition.getAsBoolean()) {
                    seen.complete(null);
                  }
                });
    return seen.thenRun(hook::close);
  }

  private <T> T read(Callable<T> value) throws Exception {
    return wired.loop().call(value).get(30, TimeUnit.SECONDS);
  }

  private Status status() {
    return wired.game().hud().status();
  }

  /** With no window manager, AWT may be wrong about where a window is until that is moved. */
  private BufferedImage screenOfTheWholeView() throws Exception {
    for (int offset = 1; offset <= 20; offset++) {
      BufferedImage screen = screenAfterHudSeconds(0.1f);
      int panel = Pen.PANEL.getRGB();
      if (screen.getRGB(Arena.WIDTH, 0) == panel
          && screen.getRGB(screen.getWidth() - 1, screen.getHeight() - 1) == panel) {
        return screen;
      }
      Point elsewhere = new Point(offset, offset);
      EventQueue.invokeAndWait(() -> window.setLocation(elsewhere));
    }
    throw new AssertionError("The side bar is not where the window says it is");
  }

  private BufferedImage screenAfterHudSeconds(float seconds) throws Exception {
    float until = read(this::status).hudSeconds() + seconds;
    await(() -> status().hudSeconds() > until);
    var view = window.getContentPane();
    return robot.createScreenCapture(
        read(() -> new Rectangle(view.getLocationOnScreen(), view.getSize())));
  }

  private static int[] pixels(BufferedImage screen, int left, int width) {
    return screen.getRGB(left, 0, width, Arena.HEIGHT, null, 0, width);
  }
}

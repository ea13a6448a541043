package io.gameloop.javafx;

import static io.gameloop.GameState.PAUSE;
import static io.gameloop.GameState.PLAY;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameState;
import io.gameloop.IGameRenderable;
import io.gameloop.IGameStoppedListener;
import io.gameloop.PauseReason;
import io.gameloop.coroutine.Routine;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Real windows that take the focus from each other. Holds the JavaFX sample of docs/hosts.md. */
@NeedsDisplay
class JavaFxWindowTests extends JavaFxFixture {
  private final BlockingQueue<GameState> states = new LinkedBlockingQueue<>();
  private Stage stage;
  private Stage otherStage;

  @BeforeEach
  void makeWindows() throws Exception {
    loop.onStateChanged(states::add);
    stage = onFxThread(() -> stageAt(0));
    otherStage = onFxThread(() -> stageAt(300));
  }

  @AfterEach
  void closeWindows() {
    Platform.runLater(stage::close);
    Platform.runLater(otherStage::close);
  }

  private void play() {
    loop.setUpdateAdapter(JavaFxAdapter.everyPulse());
    loop.add((IGameRenderable) alpha -> stage.getScene().setFill(Color.BLUE));
    JavaFxFocusHandler.install(loop, stage);

    stage.setOnCloseRequest(
        event -> {
          event.consume();
          loop.closeAsync().thenRun(stage::close);
        });
    stage.show();
    loop.startAsync();
  }

  @Test
  void whatASystemDrawsReachesTheScreen() throws Exception {
    CompletableFuture<Void> blue = new CompletableFuture<>();
    Robot robot = onFxThread(Robot::new);
    loop.add(
        (IGameRenderable)
            alpha -> {
              if (robot.getPixelColor(stage.getX() + 100, stage.getY() + 100).equals(Color.BLUE)) {
                blue.complete(null);
              }
            });

    Platform.runLater(this::play);

    assertThat(blue).succeedsWithin(ofSeconds(30));
  }

  @Test
  void theGameFollowsTheFocusEvenAcrossARestart() throws Exception {
    loop.setUpdateAdapter(JavaFxAdapter.everyPulse());
    onFxThread(() -> JavaFxFocusHandler.install(loop, stage));
    loop.startAsync();
    expect(PLAY, PAUSE);

    focus(stage);
    expect(PLAY);
    focus(otherStage);
    expect(PAUSE);
    loop.restartAsync();
    expect(PLAY, PAUSE);
    assertThat(loop.call(loop::getPauseReasons).get()).containsExactly(PauseReason.FOCUS);

    focus(stage);
    expect(PLAY);
    Platform.runLater(stage::hide);
    expect(PAUSE);
  }

  @Test
  void closingTheWindowClosesTheLoopFirst() throws Exception {
    CompletableFuture<GameState> whenHidden = new CompletableFuture<>();
    loop.add((IGameStoppedListener) transition -> transition.waitFor(Routine.frames(3)));
    Platform.runLater(() -> stage.setOnHidden(event -> whenHidden.complete(loop.getState())));
    Platform.runLater(this::play);

    Platform.runLater(
        () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));

    assertThat(whenHidden.get()).isEqualTo(GameState.DESTROYED);
  }

  @Test
  void aHandlerCanBeInstalledAndClosedFromAnotherThread() throws Exception {
    loop.setUpdateAdapter(JavaFxAdapter.everyPulse());
    loop.startAsync();
    expect(PLAY);

    JavaFxFocusHandler handler = JavaFxFocusHandler.install(loop, stage);
    expect(PAUSE);
    handler.close();

    expect(PLAY);
  }

  private void expect(GameState... expected) throws InterruptedException {
    for (GameState state : expected) {
      assertThat(states.take()).isEqualTo(state);
    }
  }

  private static Stage stageAt(int x) {
    Stage stage = new Stage();
    stage.setScene(new Scene(new Pane(), 200, 200));
    stage.setX(x);
    stage.setY(0);
    return stage;
  }

  private static void focus(Stage stage) {
    Platform.runLater(
        () -> {
          stage.show();
          stage.requestFocus();
        });
  }
}

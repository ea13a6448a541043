package io.gameloop.javafx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.gameloop.IGameDestroyListener;
import io.gameloop.IGameTickable;
import io.gameloop.runtime.GameLoop;
import java.util.concurrent.CompletableFuture;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Follows JavaFX from before its start to after its exit, so it needs a JVM of its own. */
@NeedsDisplay
@Timeout(60)
class ApplicationTests {
  private static final GameLoop loop = new GameLoop();
  private static JavaFxFocusHandler focus;

  public static final class Game extends Application {
    @Override
    public void start(Stage stage) {
      loop.setUpdateAdapter(JavaFxAdapter.everyPulse());
      focus = JavaFxFocusHandler.install(loop, stage);
      stage.show();
      stage.requestFocus();
      loop.startAsync();
    }

    @Override
    public void stop() {
      loop.close();
    }
  }

  @Test
  void aLoopIsRefusedBeforeTheLaunchAndClosedByTheExit() {
    CompletableFuture<Boolean> destroyedOnFxThread = new CompletableFuture<>();
    loop.add((IGameTickable) delta -> Platform.exit());
    loop.add(
        (IGameDestroyListener)
            () -> destroyedOnFxThread.complete(Platform.isFxApplicationThread()));

    assertThatIllegalStateException()
        .isThrownBy(() -> loop.setUpdateAdapter(JavaFxAdapter.everyPulse()))
        .withMessageContainingAll("JavaFX has not started", "Application.start");
    Application.launch(Game.class);
    focus.close();

    assertThat(destroyedOnFxThread).isCompletedWithValue(true);
  }
}

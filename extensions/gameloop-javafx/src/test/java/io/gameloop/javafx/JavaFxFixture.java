package io.gameloop.javafx;

import static java.time.Duration.ofHours;

import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import javafx.application.Platform;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;

/** The real toolkit, and a loop whose close hangs the test if it gets no frames. */
@Timeout(60)
abstract class JavaFxFixture {
  private static boolean started;

  final GameLoop loop = new GameLoop(GameLoopConfig.defaults().withCloseTimeout(ofHours(1)));

  @BeforeAll
  static void startJavaFx() {
    if (!started) {
      started = true;
      Platform.setImplicitExit(false);
      Platform.startup(() -> {});
    }
  }

  @AfterEach
  void closeLoop() {
    loop.close();
  }

  static <T> T onFxThread(Callable<T> work) throws Exception {
    FutureTask<T> task = new FutureTask<>(work);
    Platform.runLater(task);
    return task.get();
  }
}

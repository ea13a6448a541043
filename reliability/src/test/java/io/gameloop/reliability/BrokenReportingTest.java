package io.gameloop.reliability;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.IGameLoopLogger;
import io.gameloop.coroutine.Routine;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junitpioneer.jupiter.StdErr;
import org.junitpioneer.jupiter.StdIo;

/** The parts that hear of a failure fail too. */
class BrokenReportingTest {
  private final Logbook log = new Logbook();
  private final List<Throwable> reported = new ArrayList<>();
  private final Witness bystander = new Witness();

  @Test
  @StdIo
  void loggerThatThrowsIsReplacedByStandardError(StdErr err) {
    IGameLoopLogger broken = (level, message, cause) -> raise(new AssertionError("no log"));
    GameLoop loop = new GameLoop(GameLoopConfig.defaults().withLogger(broken).withDebug(true));

    playThreeFailingFrames(loop, new IllegalStateException("bad tick"));

    assertThat(err.capturedString())
        .contains("failed in tick", "the logger threw java.lang.AssertionError", "bad tick");
  }

  @Test
  @StdIo
  void exceptionThatCannotBePrintedIsStillReported(StdErr err) {
    RuntimeException unprintable =
        new RuntimeException() {
          @Override
          public String getMessage() {
            throw new UnsupportedOperationException();
          }
        };

    playThreeFailingFrames(new GameLoop(log.config()), unprintable);

    assertThat(err.capturedString()).contains("failed in tick", "cannot be printed");
  }

  @Test
  void errorListenerThatThrowsIsLoggedAndLaterOnesStillHear() {
    GameLoop loop = new GameLoop(log.config());
    loop.onError(error -> raise(new AssertionError("bad listener")));

    playThreeFailingFrames(loop, new IllegalStateException("bad tick"));

    assertThat(log.text()).contains("bad tick", "failed in onError", "bad listener");
  }

  @Test
  void errorListenerThatCausesAnotherReportDoesNotRecurse() {
    GameLoop loop = new GameLoop(log.config());
    loop.onError(
        error -> loop.startCoroutine(Routine.action(() -> raise(new AssertionError("again")))));

    playThreeFailingFrames(loop, new IllegalStateException("bad tick"));

    assertThat(log.text()).contains("bad tick", "again");
  }

  private void playThreeFailingFrames(GameLoop loop, Throwable failure) {
    try (loop) {
      loop.onError(error -> reported.add(error.cause()));
      loop.add(new Witness().on("tick", () -> raise(failure)));
      loop.add(bystander);
      loop.startAsync().join();
      loop.step(3);
    }
    assertThat(reported.stream().map(cause -> cause == failure)).containsExactly(true, true, true);
    assertThat(bystander.ticks()).isEqualTo(3);
    assertThat(bystander.heard()).isEqualTo("init start stop destroy");
  }

  private static void raise(Throwable failure) {
    if (failure instanceof Error error) {
      throw error;
    }
    throw (RuntimeException) failure;
  }
}

package io.gameloop.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junitpioneer.jupiter.StdErr;
import org.junitpioneer.jupiter.StdIo;

/** What reaches the logger, and what happens when that fails. */
final class LogTest extends LoopFixture {
  @Test
  @StdIo
  void linesGoToTheLoggerAloneAndDebugLinesOnlyOnRequest(StdErr err) {
    loop.add(actor("A").failing("tick", boom));
    play();
    frame();
    reportedBoom("tick");
    assertThat(log.lines()).hasSize(1);
    assertThat(err.capturedString()).isEmpty();
  }

  @Test
  @StdIo
  void lineThatTheLoggerFailsOnGoesToStandardError(StdErr err) {
    configure(
        config ->
            config.withLogger(
                (level, message, cause) -> {
                  throw new UnsupportedOperationException();
                }));
    loop.execute(this::explode);
    frame();
    reportedBoom("task");
    assertThat(err.capturedString())
        .containsSubsequence("failed in task", "UnsupportedOperationException", "boom");
  }

  @Test
  void failureOfAnErrorListenerIsLogged() {
    loop.onError(
        error -> {
          throw new UnsupportedOperationException("listener");
        });
    loop.execute(this::explode);
    frame();
    reportedBoom("task");
    assertThat(log.text()).containsSubsequence("failed in task", "failed in onError", "listener");
  }

  @Test
  void repeatsOfATaskAreHeldBackUntil256OtherSourcesHaveFailed() {
    Runnable repeater = this::explode;
    for (int others : new int[] {0, 255, 256}) {
      for (int i = 0; i < others; i++) {
        loop.execute(() -> explode());
      }
      loop.execute(repeater);
      loop.drain();
    }
    assertThat(takeErrors()).hasSize(514);
    assertThat(log.lines()).hasSize(513);
  }

  @Test
  void debugLogTellsOfElementsTransitionsAndStates() {
    configure(config -> config.withDebug(true));
    loop.remove(loop.add(actor("A")));
    loop.startAsync();
    assertThat(log.text())
        .containsSubsequence(
            "Added " + Actor.class.getName() + " to the loop",
            "Removed " + Actor.class.getName(),
            "Running startAsync()",
            "The game is now PLAY");
  }

  @Test
  void loopPrintsItsNameAndState() {
    assertThat(loop).hasToString("GameLoop \"game\" (OFF)");
  }
}

package io.gameloop.runtime;

import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.sequence;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofNanos;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.IGameTickable;
import java.io.PrintStream;
import java.util.Objects;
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
  void repeatsAreHeldBackByWhereTheyComeFromWhicheverObjectHasThem() {
    play();
    for (int i = 0; i < 1000; i++) {
      int id = i;
      loop.every(ofMillis(10), () -> failHere(id));
      loop.add((IGameTickable) delta -> failHere(id));
      loop.execute(() -> failHere(id));
      loop.startCoroutine(sequence(delay(ofNanos(id + 1)), action(() -> failHere(id))));
    }

    frame();

    assertThat(takeErrors()).hasSize(4000);
    assertThat(log.lines()).as("the 1st, 10th, 100th and 1000th of each kind").hasSize(16);
    assertThat(log.text()).contains("failed in timer (1000 times so far");
  }

  @Test
  void failureFromAnotherLineIsLoggedWhileTheFirstIsHeldBack() {
    int[] frames = {0};
    loop.add(
        (IGameTickable)
            delta -> {
              if (++frames[0] < 5) {
                failHere(1);
              }
              failHere(2);
            });
    play();

    advance(6);

    assertThat(takeErrors()).hasSize(6);
    assertThat(log.lines()).hasSize(2);
  }

  private static void failHere(int id) {
    Objects.checkIndex(id, 0);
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

  @Test
  @StdIo
  void causeThatCannotBePrintedIsNamedOnStandardError(StdErr err) {
    configure(config -> config.withLogger((level, message, cause) -> explode()));
    RuntimeException unprintable =
        new RuntimeException() {
          @Override
          public void printStackTrace(PrintStream out) {
            throw new UnsupportedOperationException();
          }
        };
    loop.execute(
        () -> {
          throw unprintable;
        });
    frame();
    assertThat(takeOnlyError().cause()).isSameAs(unprintable);
    assertThat(err.capturedString())
        .contains("Its cause cannot be printed: java.lang.UnsupportedOperationException");
  }

  @Test
  void failuresThatDifferOnlyFarUpTheStackAreRepeats() {
    for (int line = 0; line < 9; line++) {
      StackTraceElement same = new StackTraceElement("Enemy", "attack", "Enemy.java", 1);
      StackTraceElement caller = new StackTraceElement("Wave", "run", "Wave.java", line);
      boom.setStackTrace(new StackTraceElement[] {same, same, caller});
      loop.execute(this::explode);
      frame();
    }
    assertThat(takeErrors()).hasSize(9);
    assertThat(log.lines()).hasSizeLessThan(9);
  }
}

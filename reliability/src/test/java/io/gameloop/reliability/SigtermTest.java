package io.gameloop.reliability;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GamePhase;
import java.time.Duration;
import java.util.Collections;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no SIGTERM")
class SigtermTest {
  private static final int KILLED_BY_SIGTERM = 143;
  private static final String READY = "ready for the signal";

  @Test
  void frameFinishesAndThenStopWorkIsAwaited() throws Exception {
    try (ChildJvm jvm = terminated(Program.SLOW_FRAME)) {
      assertThat(jvm.out()).containsSubsequence(READY, "frame ended", "saved", "state: DESTROYED");
      assertThat(HookedGame.heardIn(jvm.out()))
          .isEqualTo(Collections.nCopies(3, "init start stop destroy"));
      assertThat(jvm.err()).doesNotContain("close()");
    }
  }

  @Test
  void stackOfAStuckTickGoesToStandardError() throws Exception {
    try (ChildJvm jvm = terminated(Program.STUCK_TICK)) {
      assertThat(jvm.err())
          .containsSubsequence("the loop thread is stuck", "Await.forever", "Witness.tick");
      assertThat(HookedGame.heardIn(jvm.out())).isEqualTo(Collections.nCopies(3, "init start"));
    }
  }

  @Test
  void stopWorkThatNeverFinishesIsNamedOnStandardError() throws Exception {
    try (ChildJvm jvm = terminated(Program.ENDLESS_SAVE)) {
      assertThat(jvm.out()).contains("state: DESTROYED");
      assertThat(jvm.err()).contains("Witness.onStopGame", "outlasted the close timeout");
    }
  }

  @Test
  void stopListenerThatFailsIsNamedOnStandardError() throws Exception {
    try (ChildJvm jvm = terminated(Program.FAILING_SAVE)) {
      assertThat(jvm.out()).contains("state: DESTROYED");
      assertThat(jvm.err()).contains("failed in onStopGame", "the disk is full");
    }
  }

  @Test
  void stopListenerMayCallExitAgain() throws Exception {
    try (ChildJvm jvm = terminated(Program.EXIT_IN_STOP)) {
      assertThat(HookedGame.heardIn(jvm.out()))
          .isEqualTo(Collections.nCopies(3, "init start stop destroy"));
    }
  }

  private static ChildJvm terminated(Program program) throws Exception {
    ChildJvm jvm = new ChildJvm(Program.class, HookedGame.ENDLESS_PATIENCE, program);
    try {
      jvm.awaitOutput(READY);
      jvm.sigterm();
      assertThat(jvm.exitCode()).isEqualTo(KILLED_BY_SIGTERM);
      return jvm;
    } catch (Throwable failure) {
      jvm.close();
      throw failure;
    }
  }

  enum Program {
    SLOW_FRAME,
    STUCK_TICK,
    ENDLESS_SAVE,
    FAILING_SAVE,
    EXIT_IN_STOP;

    public static void main(String[] args) {
      // As in any real program, logging has begun, and so has a shutdown hook of its own.
      System.getLogger("game").log(System.Logger.Level.INFO, "starting");
      Program program = valueOf(args[0]);
      boolean timesOut = program == STUCK_TICK || program == ENDLESS_SAVE;
      HookedGame game = new HookedGame(timesOut ? Duration.ofMillis(300) : HookedGame.ENDLESS);
      game.first.on("tick", () -> System.out.println(READY));
      program.prepare(game);
      game.start();
    }

    private void prepare(HookedGame game) {
      switch (this) {
        case SLOW_FRAME -> {
          game.culprit.on("tick", game.hookBegan::join);
          game.culprit.hearing("stop", stop -> stop.waitFor(saveSlowly()));
          game.loop.hook(GamePhase.RENDER, "end", () -> System.out.println("frame ended"));
        }
        case STUCK_TICK -> game.first.on("tick", Program::getStuck);
        case ENDLESS_SAVE ->
            game.culprit.hearing("stop", t -> t.waitFor(new CompletableFuture<>()));
        case FAILING_SAVE ->
            game.culprit.hearing("stop", t -> t.waitFor(saveSlowly().thenRun(Program::failToSave)));
        case EXIT_IN_STOP -> game.culprit.on("stop", () -> System.exit(1));
      }
    }

    private static void getStuck() {
      System.out.println(READY);
      Await.forever();
    }

    private static CompletableFuture<Void> saveSlowly() {
      return CompletableFuture.runAsync(
          () -> System.out.println("saved"),
          CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS));
    }

    private static void failToSave() {
      throw new IllegalStateException("the disk is full");
    }
  }
}

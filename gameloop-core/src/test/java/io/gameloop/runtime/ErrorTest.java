package io.gameloop.runtime;

import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.sequence;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GameLoopError;
import io.gameloop.GamePhase;
import io.gameloop.IGameLoopLogger.Level;
import io.gameloop.IUpdateable;
import io.gameloop.TimerHandle;
import io.gameloop.coroutine.Routine;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ErrorTest extends LoopFixture {
  @ParameterizedTest
  @CsvSource({
    "early, earlyTick",
    "fixed, fixedTick",
    "tick, tick",
    "async, tickAsync",
    "late, lateTick",
    "render, render"
  })
  void failingElementIsReportedAndTheFrameGoesOn(String event, String callback) {
    Listener faulty = new EveryPhase("A", journal).failing(event, boom);
    loop.add(faulty, "Weather");
    loop.add(new EveryPhase("B", journal));
    play();
    frame();
    String failingFrame = journal.take();
    frame();
    heard(failingFrame);

    GameLoopError error = takeOnlyError();
    assertThat(error.source()).isSameAs(faulty);
    assertThat(error.callback()).isEqualTo(callback);
    assertThat(error.cause()).isSameAs(boom);
    assertThat(log.lines())
        .singleElement()
        .satisfies(
            line -> {
              assertThat(line.level()).isEqualTo(Level.ERROR);
              assertThat(line.message()).contains("EveryPhase", "Weather", callback);
              assertThat(line.cause()).isSameAs(boom);
            });
  }

  @Test
  void reportsNameTheSourceAndKindOfWhatIsNoElement() {
    Runnable failing = this::explode;
    IUpdateable updateable = this::explode;
    Routine routine = sequence(delay(ofMillis(2)), action(failing));
    loop.execute(failing);
    loop.add(updateable);
    loop.once(ofMillis(1), failing);
    loop.startCoroutine(routine);
    loop.hook(GamePhase.LATE, "autosave", failing);
    play();
    frame();
    assertThat(takeErrors())
        .map(error -> List.of(error.callback(), error.source(), error.cause()))
        .containsExactly(
            List.of("task", failing, boom),
            List.of("onUpdate", updateable, boom),
            List.of("timer", failing, boom),
            List.of("coroutine", routine, boom),
            List.of("hook", failing, boom));
  }

  @Test
  void failingRepeatingTimerKeepsFiring() {
    loop.every(ofMillis(5), this::explode);
    play();
    advance(2);
    assertThat(takeErrors()).hasSize(4);
  }

  @Test
  void errorsAreReportedLikeExceptions() {
    StackOverflowError overflow = new StackOverflowError();
    loop.execute(
        () -> {
          throw overflow;
        });
    frame();
    assertThat(takeOnlyError().cause()).isSameAs(overflow);
  }

  @Test
  void logHoldsBackRepeatsFromOneSourceButOnErrorHearsAll() {
    loop.add(actor("A").on("tick", t -> explode()));
    play();
    advance(200);
    assertThat(takeErrors()).hasSize(200);
    int lines = log.lines().size();
    assertThat(lines).isBetween(1, 10);
    assertThat(log.lines().get(lines - 1).message()).contains("100 times");

    loop.execute(this::explode);
    loop.drain();
    assertThat(log.lines()).hasSize(lines + 1);
    reportedBoom("task");
  }

  @Test
  void closedErrorSubscriptionHearsNoMore() {
    loop.onError(error -> journal.add("heard")).close();
    loop.execute(this::explode);
    frame();
    heardNothing();
    reportedBoom("task");
  }

  @Test
  void withThrowOnErrorsTheOriginalLeavesTheFrameAtOnceAndTheLoopStaysUsable() {
    configure(config -> config.withThrowOnErrors(true));
    loop.add(actor("A").failing("tick", boom));
    loop.add(actor("B"));
    play();
    assertThatThrownBy(this::frame).isSameAs(boom);
    heard("A.tick");
    reportedBoom("tick");
    assertThat(loop.getCurrentPhase()).isEmpty();
    assertThat(GameLoop.active()).isEmpty();
    frame();
    assertThat(loop.stopAsync()).isCompleted();
    heard("A.tick B.tick B.stop A.stop");
  }

  @Test
  void withThrowOnErrorsNoTaskTimerOrCoroutineIsLost() {
    configure(config -> config.withThrowOnErrors(true));
    play();
    loop.execute(this::explode);
    loop.execute(note("task"));
    TimerHandle repeating = loop.every(ofMillis(15), this::explode);
    loop.once(ofMillis(16), note("timer"));
    loop.startCoroutine(sequence(delay(ofMillis(17)), action(this::explode)));
    loop.startCoroutine(sequence(delay(ofMillis(18)), action(note("step"))));
    assertThatThrownBy(this::frame).isSameAs(boom);
    heardNothing();
    assertThatThrownBy(this::frame).isSameAs(boom);
    heard("task");
    assertThatThrownBy(() -> frame(0)).isSameAs(boom);
    heard("timer");
    frame(0);
    heard("step");
    assertThat(repeating.isPending()).isTrue();
    assertThat(takeErrors()).hasSize(3);
  }

  @Test
  void withThrowOnErrorsAListenersFailureFailsTheFuture() {
    configure(config -> config.withThrowOnErrors(true));
    loop.add(listener("A").failing("pause", boom));
    play();
    assertThat(failureOf(loop.pauseAsync())).isSameAs(boom);
    reportedBoom("onPauseGame");
    assertThat(loop.restartAsync()).isCompleted();
  }

  @Test
  void outOfMemoryAlwaysLeavesTheFrame() {
    OutOfMemoryError full = new OutOfMemoryError("pretend");
    loop.add(
        actor("A")
            .onFirst(
                "tick",
                t -> {
                  throw full;
                }));
    play();
    assertThatThrownBy(this::frame).isSameAs(full);
    takeErrors();
    frame();
    heard("A.tick A.tick");
  }

  @Test
  void throwOnErrorsThrowsFromADrainButNotFromACallAfterIt() {
    configure(config -> config.withThrowOnErrors(true));
    loop.execute(this::explode);
    assertThatThrownBy(loop::drain).isSameAs(boom);
    reportedBoom("task");
    loop.startCoroutine(action(this::explode));
    reportedBoom("coroutine");
    frame();
    loop.startCoroutine(action(this::explode));
    reportedBoom("coroutine");
  }

  @Test
  void outOfMemoryInACallFailsItsFutureAndLeavesTheDrain() {
    OutOfMemoryError full = new OutOfMemoryError("pretended");
    loop.drain();
    CompletableFuture<Object> call =
        other.get(
            () ->
                loop.call(
                    () -> {
                      throw full;
                    }));
    assertThatThrownBy(loop::drain).isSameAs(full);
    assertThat(failureOf(call)).isSameAs(full);
    assertThat(takeOnlyError().cause()).isSameAs(full);
  }
}

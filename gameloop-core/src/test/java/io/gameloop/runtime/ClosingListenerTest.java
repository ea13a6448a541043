package io.gameloop.runtime;

import static io.gameloop.coroutine.Routine.delay;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.ElementHandle;
import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.IGameClosingListener;
import io.gameloop.Transition;
import io.gameloop.engine.SceneManager;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

final class ClosingListenerTest extends LoopFixture {
  private final class Closer extends Actor implements IGameClosingListener {
    Closer(String name) {
      super(name, journal);
    }

    @Override
    public void onClosing(Transition transition) {
      hear("closing", transition);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"PLAY", "PAUSE"})
  void closingComesFirstAndInElementOrder(GameState state) {
    loop.add(new Closer("A"));
    loop.add(new Closer("B"));
    reach(state);

    loop.close();

    heard("A.closing B.closing B.stop A.stop B.destroy A.destroy");
  }

  @ParameterizedTest
  @EnumSource(names = {"OFF", "STOP"})
  void gameThatIsNotStartedHearsNoClosing(GameState state) {
    loop.add(new Closer("A"));
    reach(state);

    loop.close();

    heard("A.destroy");
  }

  @Test
  void gameGoesOnAsUsualWhileTheWorkRuns() {
    loop.add(new Closer("A").on("closing", transition -> transition.waitFor(delay(ofMillis(30)))));
    loop.every(ofMillis(10), note("timer"));
    play();

    CompletableFuture<Void> closed = loop.closeAsync();
    loop.closeAsync();
    frame();
    heard("A.closing A.tick timer");
    assertThat(loop.snapshot().awaitedListener()).get().asString().endsWith("Closer.onClosing");
    assertThat(loop.pauseAsync()).isCompleted();
    assertThat(loop.resumeAsync()).isCompleted();
    assertThat(SceneManager.of(loop).push(transition -> journal.add("scene"))).isCompleted();
    loop.add(listener("B"));
    frame();
    heard("A.pause A.resume scene B.init B.start A.tick timer");
    assertThat(closed).isNotDone();
    frame();
    heard("A.tick timer B.stop A.stop B.destroy A.destroy");
    assertThat(closed).isCompleted();
  }

  @Test
  void closingWorkAndStopWorkEachGetTheTimeout() {
    configure(config -> config.withCloseTimeout(ofMillis(40)));
    CompletableFuture<Void> save = work();
    Listener slow = new Closer("A").slow("closing", work());
    loop.add(slow.on("stop", transition -> transition.waitFor(save)));
    loop.add(new Closer("B").slow("closing", work()));
    play();
    frame();
    loop.onError(error -> {});
    CompletableFuture<Void> closed = loop.closeAsync();

    advanceUntil(() -> slow.transitionOf("stop") != null);

    assertThat(slow.transitionOf("closing").isCancelled()).isTrue();
    assertThat(journal.take()).containsSubsequence("A.closing", "B.closing", "B.stop", "A.stop");
    assertThat(log.warnings()).singleElement().asString().contains("Closer.onClosing");
    assertThat(closed).isNotDone();
    advanceUntil(closed::isDone);
    assertThat(log.warnings()).hasSize(2).last().asString().contains("Closer.onStopGame");
  }

  @Test
  void closeReturnsThoughNothingSuppliesFrames() {
    configure(config -> config.withCloseTimeout(ofMillis(20)));
    loop.add(new Closer("A").on("closing", transition -> transition.waitFor(delay(ofSeconds(1)))));
    play();

    loop.close();

    heard("A.closing A.stop A.destroy");
  }

  @Test
  void failureIsReportedAndTheCloseGoesOn() {
    loop.add(new Closer("A").failing("closing", boom));
    loop.add(new Closer("B").on("closing", transition -> transition.waitFor(loop.closeAsync())));
    play();

    assertThat(loop.closeAsync()).isCompleted();

    assertThat(takeErrors())
        .allMatch(error -> error.callback().equals("onClosing"))
        .extracting(error -> error.cause().getMessage())
        .satisfiesExactly(
            first -> assertThat(first).isEqualTo("boom"),
            second -> assertThat(second).contains("cannot wait for closeAsync()"));
  }

  @Test
  void withThrowOnErrorsAFailureFailsTheClosesFuture() {
    configure(config -> config.withThrowOnErrors(true));
    loop.add(new Closer("A").failing("closing", boom));
    play();

    assertThat(failureOf(loop.closeAsync())).isSameAs(boom);
    reportedBoom("onClosing");
  }

  @Test
  void removingTheElementEndsTheWaitForIt() {
    ElementHandle handle = loop.add(new Closer("A").slow("closing", work()));
    play();
    CompletableFuture<Void> closed = loop.closeAsync();

    loop.remove(handle);

    heard("A.closing A.stop A.destroy");
    assertThat(closed).isCompleted();
  }

  @Test
  void closingAScopeIsNotTheLoopsClose() {
    GameScope level = loop.openScope("level");
    level.add(new Closer("A"));
    play();

    level.close();

    heard("A.stop A.destroy");
  }

  @Test
  void failureOfOnePieceOfWorkDoesNotEndTheWaitForTheRest() {
    CompletableFuture<Void> failing = work();
    CompletableFuture<Void> saving = work();
    loop.add(
        new Closer("A")
            .on("closing", closing -> List.of(failing, saving).forEach(closing::waitFor)));
    play();
    loop.closeAsync();
    failWithBoom(failing);
    heard("A.closing");
    finish(saving);
    heard("A.stop A.destroy");
    reportedBoom("onClosing");
  }

  @Test
  void afterAFailureHasLeftAFrameTheWorkIsAwaitedButNothingTicks() {
    configure(config -> config.withThrowOnErrors(true));
    CompletableFuture<Void> saving = work();
    HandAdapter host = new HandAdapter();
    loop.add(new Closer("A").slow("closing", saving).failing("stop", boom));
    play();
    loop.setUpdateAdapter(host);
    loop.execute(this::explode);
    host.frame();
    host.frame();
    heard("A.closing");
    saving.complete(null);
    host.frame();
    heard("A.stop A.destroy");
    assertThat(loop.closeAsync()).as("the later failure is only reported").isCompleted();
    assertThat(takeErrors()).hasSize(2);
  }
}

package io.gameloop.testkit;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GameLoopError;
import io.gameloop.GameState;
import io.gameloop.IGameClosingListener;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameStoppedListener;
import io.gameloop.IGameTickable;
import io.gameloop.TimerHandle;
import io.gameloop.coroutine.Routine;
import io.gameloop.host.FixedRateAdapter;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class TestLoopTest {
  private final RuntimeException boom = new IllegalStateException("boom");
  private final RecordingElement element = new RecordingElement();

  @AutoClose
  private final TestLoop game =
      TestLoop.create(GameLoopConfig.defaults().withLogger((level, message, cause) -> {}));

  private final GameLoop loop = game.loop();

  @Test
  void closesALoopThatTheTestHasGivenAnAdapter() {
    loop.add((IGameStoppedListener) transition -> transition.waitFor(Routine.frames(3)));
    game.start();
    loop.setUpdateAdapter(FixedRateAdapter.hz(100));

    game.close();

    assertThat(loop.getState()).isEqualTo(GameState.DESTROYED);
  }

  @Test
  void closeRunsFramesForBothTheClosingWorkAndTheStopWork() {
    List<String> done = new ArrayList<>();
    Routine slow = Routine.delay(loop.getConfig().getCloseTimeout().minusSeconds(1));
    loop.add(
        (IGameClosingListener)
            transition ->
                transition.waitFor(
                    Routine.sequence(slow, Routine.action(() -> done.add("closing")))));
    loop.add(
        (IGameStoppedListener)
            transition ->
                transition.waitFor(Routine.sequence(slow, Routine.action(() -> done.add("stop")))));
    game.start();

    game.close();

    assertThat(done).containsExactly("closing", "stop");
  }

  @Test
  void advancesInFramesOfAGivenLengthAndEndsWithAShorterOne() {
    List<Float> deltas = new ArrayList<>();
    loop.add((IGameTickable) deltas::add);

    game.start().advance(ofMillis(100), ofMillis(40));

    assertThat(deltas).containsExactly(0.04f, 0.04f, 0.02f);
  }

  @Test
  void refusesAFrameLengthThatIsNotPositive() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> game.advance(ofSeconds(1), ofMillis(0)))
        .withMessageContaining("frameLength");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> game.advance(ofSeconds(1), ofMillis(-1)))
        .withMessageContaining("frameLength");
  }

  @Test
  void recordsEventsOfATypeAndItsSubtypesUntilTheDriverCloses() {
    game.start();
    loop.publish(0);
    List<Number> numbers;
    try (TestLoop driver = TestLoop.driving(loop)) {
      numbers = driver.recordEvents(Number.class);
      loop.publish(1);
      loop.publish("no number");
      loop.publish(2L);
    }
    loop.publish(3);

    assertThat(numbers).containsExactly(1, 2L);
  }

  @Test
  void recordsEventsFromBeforeTheStartToTheEndOfTheClose() {
    List<String> events = game.recordEvents(String.class);
    loop.add((IGameStartedListener) transition -> loop.publish("hello"));
    loop.add((IGameClosingListener) transition -> loop.publish("goodbye"));

    game.start().close();

    assertThat(events).containsExactly("hello", "goodbye");
  }

  @Test
  void startRunsNoFrameUnlessAListenerNeedsOne() {
    game.start();
    assertThat(loop.getFrameIndex()).isZero();

    loop.stopAsync();
    loop.add((IGameStartedListener) transition -> transition.waitFor(Routine.frames(3)));
    game.start();

    assertThat(loop.getState()).isEqualTo(GameState.PLAY);
    assertThat(loop.getFrameIndex()).isEqualTo(3);
  }

  @Test
  void aSecondAtSixtyHertzIsSixtyFramesAndSixtySteps() {
    loop.add(element);

    game.start().advance(ofSeconds(1));

    assertThat(element.count("tick")).isEqualTo(60);
    assertThat(element.count("fixedTick")).isEqualTo(60);
  }

  @Test
  void advanceStopsShortOfATimerThatIsDueAMillisecondLater() {
    TimerHandle timer = loop.once(ofSeconds(1), () -> {});

    game.start().advance(ofMillis(999));
    assertThat(timer.isPending()).isTrue();
    game.advance(ofMillis(1));

    assertThat(timer.isPending()).isFalse();
  }

  @Test
  void advanceUntilStopsAtTheFirstFrameInWhichItHolds() {
    loop.add(element);
    game.start().advanceUntil(() -> true);
    assertThat(loop.getFrameIndex()).isZero();

    game.advanceUntil(() -> element.count("tick") == 7);

    assertThat(loop.getFrameIndex()).isEqualTo(7);
  }

  @Test
  void advanceUntilFailsAtItsLimitSayingWhereTheGameIs() {
    assertThatThrownBy(() -> game.advanceUntil(() -> false, ofSeconds(1)))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("PT1S", "60 frames", "OFF");
  }

  @Test
  void awaitWaitsForAnotherThreadAndPassesOnAFailure() {
    CompletableFuture<String> slow =
        CompletableFuture.supplyAsync(
            () -> "loaded", CompletableFuture.delayedExecutor(300, TimeUnit.MILLISECONDS));

    assertThat(game.await(slow)).isEqualTo("loaded");
    assertThatThrownBy(() -> game.await(CompletableFuture.failedFuture(boom))).hasCause(boom);
  }

  @Test
  void closeFailsWithTheFirstErrorAsItsCauseAndShowsOnlyAFew() {
    loop.add(throwing());
    game.start().advanceFrames(100);

    assertThatThrownBy(game::close)
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("100 errors", "in tick", "takeErrors")
        .hasCause(boom)
        .satisfies(failure -> assertThat(failure.getMessage().lines()).hasSize(6));
  }

  @Test
  void takenErrorsNoLongerFail() {
    loop.add(throwing());
    game.start().advanceFrames(1);

    assertThat(game.takeErrors()).extracting(GameLoopError::cause).containsExactly(boom);
    assertThat(game.takeErrors()).isEmpty();
  }

  @Test
  void closeSuppliesTheFramesOfAFadeOut() {
    List<String> calls = new ArrayList<>();
    Routine fade = Routine.sequence(Routine.frames(5), Routine.action(() -> calls.add("faded")));
    loop.add((IGameStoppedListener) transition -> transition.waitFor(fade));

    game.start().close();

    assertThat(calls).containsExactly("faded");
    assertThat(loop.getState()).isEqualTo(GameState.DESTROYED);
  }

  @Test
  void aDrivenLoopStaysOpenAndIsNoLongerWatched() {
    TestLoop driver = TestLoop.driving(loop);
    loop.add(throwing());
    driver.start().close();

    game.advanceFrames(1);

    assertThat(driver.takeErrors()).isEmpty();
    assertThat(game.takeErrors()).hasSize(1);
  }

  @Test
  void negativeAmountsAreRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> game.advance(ofMillis(-1)));
    assertThatIllegalArgumentException().isThrownBy(() -> game.advanceFrames(-1));
  }

  @Test
  void aRecordingElementHearsEveryCallbackByItsName() {
    loop.add(element);

    game.start().advanceFrames(1);
    loop.pauseAsync();
    loop.resumeAsync();
    game.close();

    assertThat(String.join(" ", element.calls()))
        .isEqualTo(
            "onInit onStartGame earlyTick fixedTick tick lateTick render"
                + " onPauseGame onResumeGame onStopGame onDestroy");
    assertThat(element.lifecycle()).hasSize(6);
    assertThatIllegalArgumentException().isThrownBy(() -> element.count("onTick"));
    element.clear();
    assertThat(element.calls()).isEmpty();
  }

  private IGameTickable throwing() {
    return deltaTime -> {
      throw boom;
    };
  }
}

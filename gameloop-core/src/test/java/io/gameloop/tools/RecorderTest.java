package io.gameloop.tools;

import static java.time.Duration.ofMillis;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GameLoopError;
import io.gameloop.GamePhase;
import io.gameloop.IGameAsyncTickable;
import io.gameloop.IGameEarlyTickable;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameInputSource;
import io.gameloop.IGameLateTickable;
import io.gameloop.IGameTickable;
import io.gameloop.IUpdateable;
import io.gameloop.Subscription;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a recorder is told, and in which order. */
final class RecorderTest extends ToolsFixture {
  private final Transcript told = new Transcript();

  private void recordPlay() {
    loop.startAsync();
    loop.tools().record(told);
    told.was("capture");
  }

  @Test
  void callInPlaceIsATurnOnlyIfItIsAnInput() {
    loop.step(2);
    loop.tools().record(told);
    loop.openScope("harmless");
    told.was("before start: frame 2, work 0");
    loop.startAsync();
    told.was("CALL", "START 0 at END 0", "STARTED 0 at END 0");
    loop.step(1);
    loop.publish("news");
    told.was("FRAME 10", "frame ended", "CALL", "EVENT news at END 0");
  }

  @Test
  void inputInTheQueueIsPlacedAmongTheItemsOfCallbacks() {
    recordPlay();
    loop.subscribe(Integer.class, event -> loop.send("own"));
    loop.send("first");
    loop.publish(1);
    loop.publish(2);
    loop.send("last");
    told.forget();
    loop.step(1);
    loop.send("next");
    loop.drain();
    told.was(
        "FRAME 10",
        "COMMAND first at QUEUE 0",
        "COMMAND last at QUEUE 2",
        "frame ended",
        "DRAIN",
        "COMMAND next at QUEUE 0");
  }

  @Test
  void inputOfASourceIsPlacedAmongTheTicksOfSources() {
    class Key implements IGameInputSource, IGameTickable {
      @Override
      public void tick(float deltaTime) {
        loop.publish("key");
      }
    }
    loop.add(new Key());
    loop.add(new Key());
    loop.add((IGameLateTickable) delta -> loop.publish("of the game itself"));
    recordPlay();
    for (int i = 0; i < 2; i++) {
      loop.step(1);
      told.was("FRAME 10", "EVENT key at SOURCE 0", "EVENT key at SOURCE 1", "frame ended");
    }
  }

  @Test
  void steppedFrameIsATurnOfItsOwnKind() {
    recordPlay();
    loop.pauseAsync();
    told.forget();
    loop.stepPaused(1);
    told.was("STEPPED_FRAME 10", "frame ended");
  }

  @Test
  void workIsRecordedWhereItEndsUnlessACallbackEndsIt() {
    List<CompletableFuture<Void>> work =
        Stream.generate(CompletableFuture<Void>::new).limit(5).toList();
    loop.add((IGameInitListener) init -> work.forEach(init::waitFor));
    loop.subscribe(Integer.class, index -> work.get(index).complete(null));
    work.get(0).complete(null);
    loop.tools().record(told);
    told.forget();
    loop.initializeAsync();
    told.was("CALL", "INITIALIZE 0 at END 0", "WORK_ENDED 1 at WAIT_FOR 0");
    loop.publish(1);
    told.was("CALL", "EVENT 0 at END 0");
    loop.execute(() -> work.get(2).complete(null));
    CompletableFuture.runAsync(() -> work.get(3).complete(null)).join();
    loop.drain();
    told.was(
        "DRAIN", "note: an outside execute", "WORK_ENDED 3 at QUEUE 0", "WORK_ENDED 4 at QUEUE 0");
    assertThat(loop.isInitialized()).isFalse();
    work.get(4).complete(null);
    loop.drain();
    assertThat(loop.isInitialized()).isTrue();
  }

  @Test
  void commandsThatWaitForTheStartAreRecordedAtOnce() {
    loop.send("held");
    loop.drain();
    loop.tools().record(told);
    told.was("before start: frame 0, work 0", "DRAIN", "COMMAND held at QUEUE 0");
  }

  @Test
  void recordingThatBeginsInAFramesQueueHasTheRestOfThatFrame() {
    loop.step(1);
    CompletableFuture.runAsync(
            () -> {
              loop.tools().record(told);
              loop.startAsync();
            })
        .join();
    loop.frame(7_000_000);
    told.was(
        "before start: frame 1, work 0",
        "FRAME 7",
        "START 0 at QUEUE 0",
        "STARTED 0 at QUEUE 0",
        "frame ended");
  }

  @Test
  void gameThatIsStartingIsRecordedFromItsFirstCapture() {
    CompletableFuture<Void> load = new CompletableFuture<>();
    loop.add((IGameInitListener) init -> init.waitFor(load));
    loop.startAsync();
    Transcript impatient = new Transcript();
    Subscription leaving = loop.tools().record(impatient);
    loop.tools().record(told);
    loop.step(2);
    leaving.close();
    told.was();
    load.complete(null);
    loop.drain();
    told.was("capture");
    impatient.was();
    assertThat(told.opening.workCount()).isOne();
  }

  @Test
  void recorderThatWaitsForAStartDoesNotHoldUpItsRestore() {
    MemorySource save = savedAfter(3);
    loop = newGame();
    CompletableFuture<Void> load = new CompletableFuture<>();
    loop.add((IGameInitListener) init -> init.waitFor(load));
    loop.startAsync();
    loop.tools().record(told);
    loop.tools().restore(save);
    load.complete(null);
    loop.drain();
    assertThat(told.opening.state().parts().get(0).state()).isEqualTo(3);
  }

  @Test
  void recorderThatNeverBeganIsToldWhy() {
    loop.startAsync();
    loop.stopAsync();
    loop.tools().record(told);
    Transcript gone = new Transcript();
    loop.tools().record(gone).close();
    loop.close();
    told.was("ended: Cancelled, because the loop has closed");
    gone.was();
    assertThatIllegalStateException().isThrownBy(() -> loop.tools().record(told));
  }

  @ParameterizedTest
  @ValueSource(strings = {"FRAME", "COMMAND", "frame ended"})
  void recorderThatThrowsIsReportedAndDroppedAndTheOthersGoOn(String where) {
    List<GameLoopError> errors = new ArrayList<>();
    loop.onError(errors::add);
    loop.startAsync();
    Transcript failing = new Transcript().on(where, this::explode);
    loop.tools().record(failing);
    recordPlay();
    loop.send("key");
    loop.step(1);
    told.was("FRAME 10", "COMMAND key at QUEUE 0", "frame ended");
    assertThat(failing.last()).isEqualTo("ended: boom");
    assertThat(errors).singleElement().returns("recording", GameLoopError::callback);
    failing.forget();
    loop.step(1);
    failing.was();
    told.was("FRAME 10", "frame ended");
  }

  @Test
  void recorderThatFailsAgainAsItEndsIsLogged() {
    loop.tools().record(told.on("", this::explode));
    assertThat(log).anyMatch(line -> line.contains("failed again as it ended"));
    assertThat(loop.startAsync()).isCompleted();
  }

  @Test
  void loopCanBeReplayedOnceItsLastRecorderHasLeft() {
    Subscription first = loop.tools().record(new Transcript());
    Subscription second = loop.tools().record(new Transcript());
    first.close();
    assertThatIllegalStateException().isThrownBy(loop.tools()::replay);
    second.close();
    try (Player player = loop.tools().replay()) {
      player.openBeforeStart(0, 0);
      loop.tools().record(told);
      told.was("ended: A loop cannot be recorded while it is replayed");
    }
    loop.tools().record(told);
    told.was("before start: frame 0, work 0");
  }

  @Test
  void catchingUpForACaptureIsATurn() {
    recordPlay();
    loop.add((IGameInitListener) init -> loop.add(new Counter("spawned")));
    told.forget();
    assertThat(loop.tools().capture().join().state().parts()).hasSize(2);
    told.was("CATCH_UP");
    loop.tools().capture();
    told.was();
  }

  @Test
  void cancelledRestoreIsNotedButACancelledCaptureIsNot() {
    MemorySource save = savedAfter(1);
    loop = newGame();
    loop.tools().record(told);
    told.forget();
    loop.tools().restore(save).cancel(false);
    loop.call(() -> loop.tools().capture().cancel(false));
    loop.drain();
    assertThat(told.notes())
        .containsExactlyInAnyOrder("the cancellation of a restore", "an outside call");
    loop.startAsync();
    assertThat(counter.count).isZero();
  }

  @Test
  void tickBudgetIsNotedAsAReplayCannotRepeatIt() {
    try (GameLoop budgeted = new GameLoop(GameLoopConfig.defaults().withTickBudget(ofMillis(5)))) {
      budgeted.tools().record(told);
      told.was("before start: frame 0, work 0", "note: a tick budget");
    }
  }

  @Test
  void recorderIsToldOfAFailureThatLeavesAFrame() {
    try (GameLoop strict = new GameLoop(GameLoopConfig.defaults().withThrowOnErrors(true))) {
      strict.add((IGameTickable) delta -> explode());
      strict.startAsync();
      strict.tools().record(told);
      assertThatThrownBy(() -> strict.step(1)).isSameAs(boom);
      assertThat(told.last()).isEqualTo("frame failed");
    }
  }

  @Test
  void sourceIsTickedInEveryPhaseAndOnlyItsOwnCallsAreInputs() {
    class Pad
        implements IGameInputSource,
            IGameEarlyTickable,
            IGameFixedTickable,
            IUpdateable,
            IGameLateTickable {
      @Override
      public void earlyTick(float deltaTime) {
        loop.publish("early");
      }

      @Override
      public void fixedTick(float fixedDeltaTime) {
        loop.publish("fixed");
      }

      @Override
      public void onUpdate() {
        loop.publish("update");
      }

      @Override
      public void lateTick(float deltaTime) {
        loop.publish("late");
      }
    }
    loop.add(new Pad());
    loop.subscribe(String.class, event -> loop.publish(1));
    recordPlay();
    loop.step(1);
    told.was(
        "FRAME 10",
        "EVENT early at SOURCE 0",
        "EVENT fixed at SOURCE 1",
        "EVENT update at SOURCE 2",
        "EVENT late at SOURCE 3",
        "frame ended");
  }

  @Test
  void endOfAnAsyncTickIsNotedUnlessItWasDoneAtOnce() {
    CompletableFuture<Void> slow = new CompletableFuture<>();
    loop.add((IGameAsyncTickable) delta -> CompletableFuture.completedFuture(null));
    loop.add((IGameAsyncTickable) delta -> slow);
    recordPlay();
    loop.step(1);
    assertThat(told.notes()).isEmpty();
    slow.complete(null);
    assertThat(told.notes()).hasSize(1);
  }

  @Test
  void threadThatWaitsForTheLoopRecordsADrainOnlyIfThereIsSomethingToRun() {
    recordPlay();
    loop.step(1);
    told.forget();
    CompletableFuture<Void> never = loop.whenDestroyed();
    assertThatThrownBy(() -> never.get(1, MILLISECONDS)).isInstanceOf(TimeoutException.class);
    told.was();
    CompletableFuture<Capture> capture =
        CompletableFuture.supplyAsync(loop.tools()::capture).join();
    loop.send("key");
    assertThat(capture.join().state().clocks().frameIndex()).isOne();
    told.was("DRAIN", "COMMAND key at QUEUE 0");
  }

  @Test
  void recorderThatJoinsLaterDoesNotDisturbTheFirst() {
    loop.tools().record(told);
    loop.step(1);
    told.forget();
    CompletableFuture.runAsync(
            () -> {
              loop.tools().record(new Transcript());
              loop.setSubState("menu");
            })
        .join();
    loop.drain();
    told.was("DRAIN", "SUB_STATE 0 at QUEUE 0");
  }

  @Test
  void workThatACallbackEndsIsNotRecordedThoughAnUnrecordedCallCameBefore() {
    CompletableFuture<Void> work = new CompletableFuture<>();
    loop.add((IGameInitListener) init -> init.waitFor(work));
    loop.hook(GamePhase.LATE, "finish", () -> work.complete(null));
    loop.tools().record(told);
    loop.initializeAsync();
    loop.execute(() -> {});
    told.forget();
    loop.step(1);
    told.was("FRAME 10", "note: an outside execute", "frame ended");
  }
}

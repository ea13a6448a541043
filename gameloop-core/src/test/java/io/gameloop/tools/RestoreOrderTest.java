package io.gameloop.tools;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.gameloop.GameScope;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameStoppedListener;
import io.gameloop.IGameTickRate;
import io.gameloop.IGameTickable;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The order of a restore's steps, and of captures and restores among each other. */
final class RestoreOrderTest extends ToolsFixture {
  private Counter telling(String key) {
    Counter telling = new Counter(key);
    telling.onRestore = state -> calls.add(key);
    return telling;
  }

  @Test
  void saveablesReadTheSavedTimeAndSubStateAndCannotChangeThem() {
    loop.setSubState("boss");
    MemorySource save = savedAfter(2);
    loop.setSubState("shop");
    loop.step(3);
    counter.onRestore =
        state -> {
          calls.add(loop.getSubState() + "@" + loop.getFrameIndex());
          loop.setSubState("changed");
          loop.setTimeScale(3);
        };
    loop.tools().restore(save);
    heard("boss@2");
    assertThat(loop.getSubState()).isEqualTo("boss");
    assertThat(loop.getTimeScale()).isOne();
  }

  @Test
  void tiedSaveablesAreRestoredAndTickInTheirSavedOrder() {
    Stream.of("a", "b", "c").forEach(key -> loop.add(telling(key)));
    MemorySource save = savedAfter(1);
    loop = newGame();
    Stream.of("c", "a", "b").forEach(key -> loop.add(telling(key)));
    loop.startAsync();
    loop.tools().restore(save);
    heard("a b c");
    assertThat(MemorySource.of(loop).state().parts()).isEqualTo(save.state().parts());
  }

  @Test
  void restoreWaitsForTheRemovalsThatItBegins() {
    CompletableFuture<Void> stopped = new CompletableFuture<>();
    IGameStoppedListener leaving = stop -> stop.waitFor(stopped);
    loop.add(leaving);
    MemorySource save = savedAfter(1);
    counter.onRestore = state -> loop.remove(leaving);
    CompletableFuture<LoopState> restored = loop.tools().restore(save);
    loop.step(2);
    assertThat(restored).isNotDone();
    stopped.complete(null);
    loop.drain();
    assertThat(restored).isCompleted();
  }

  @Test
  void partOfASaveableThatIsRemovedDuringTheRestoreIsLeftOver() {
    Counter doomed = telling("doomed");
    loop.register(doomed).low().add();
    MemorySource save = savedAfter(1);
    counter.onRestore = state -> loop.remove(doomed);
    assertThat(loop.tools().restore(save).join().parts())
        .extracting(LoopState.Part::key)
        .containsExactly("doomed");
    heard("");
  }

  @Test
  void requestsOfOneFrameAreAllDoneAtItsEndInOrder() {
    MemorySource save = savedAfter(1);
    loop.step(3);
    List<CompletableFuture<Capture>> captures = new ArrayList<>();
    loop.execute(
        () -> {
          loop.tools().capture().cancel(false);
          captures.add(loop.tools().capture());
          loop.tools().restore(save);
          captures.add(loop.tools().capture());
        });
    loop.step(1);
    assertThat(captures)
        .extracting(capture -> capture.getNow(null).state().parts().get(0).state())
        .containsExactly(5, 1);
  }

  @Test
  void captureThatFailsDoesNotHoldUpTheNext() {
    List<CompletableFuture<Capture>> captures = new ArrayList<>();
    loop.execute(() -> captures.addAll(List.of(loop.tools().capture(), loop.tools().capture())));
    loop.step(1);
    assertThat(captures).hasSize(2).allMatch(CompletableFuture::isCompletedExceptionally);
  }

  @Test
  void allRestoresThatWaitForAStartComeBeforeItPlays() {
    MemorySource first = savedAfter(1);
    MemorySource second = savedAfter(1);
    loop = newGame();
    loop.onStateChanged(state -> calls.add(state + ":" + counter.count));
    loop.tools().restore(first);
    loop.tools().restore(second).thenRun(() -> calls.add("restored:" + loop.getState()));
    CompletableFuture<Capture> capture = loop.tools().capture();
    loop.startAsync();
    heard("PLAY:2 restored:PLAY");
    assertThat(capture).isCompleted();
  }

  @Test
  void scopeGetsItsOwnPointBetweenStepsBackOrLosesIt() {
    List<Long> steps = new ArrayList<>();
    GameScope outer = loop.openScope("outer");
    outer.openScope("inner").add(new Counter("inner"));
    outer.add((IGameFixedTickable) delta -> steps.add(loop.getFrameIndex()));
    MemorySource inStep = savedAfter(0);
    outer.setEnabled(false);
    loop.frame(5_000_000);
    outer.setEnabled(true);
    MemorySource halfAStepBehind = savedAfter(0);
    Runnable play = () -> IntStream.range(0, 4).forEach(i -> loop.frame(5_000_000));

    loop.tools().restore(inStep);
    loop.frame(5_000_000);
    play.run();
    assertThat(steps).containsExactly(2L, 4L);
    steps.clear();
    loop.tools().restore(halfAStepBehind);
    play.run();
    assertThat(steps).containsExactly(3L, 5L);
  }

  @Test
  void restoreThatIsAskedOfADestroyedLoopIsCancelled() {
    MemorySource save = savedAfter(1);
    loop.close();
    assertThat(loop.tools().restore(save)).isCancelled();
    assertThat(CompletableFuture.supplyAsync(loop.tools()::capture).join()).isCancelled();
  }

  @Test
  void cancellingAStartCancelsItsRestoreAndTheNextStartIsAsUsual() {
    MemorySource save = savedAfter(3);
    loop = newGame();
    CompletableFuture<Void> endless = new CompletableFuture<>();
    IGameInitListener slow = init -> init.waitFor(endless);
    counter.onRestore = state -> loop.add(slow);
    CompletableFuture<LoopState> restored = loop.tools().restore(save);
    loop.startAsync().cancel(false);
    assertThat(restored).isCancelled();
    loop.remove(slow);
    assertThat(loop.startAsync()).isCompleted();
    counter.count = 0;
    loop.step(1);
    assertThat(counter.count).isOne();
  }

  @Test
  void startListenerCannotWaitForARestoreThatIsPartOfThatStart() {
    MemorySource save = savedAfter(1);
    loop = newGame();
    loop.add((IGameStartedListener) start -> start.waitFor(loop.tools().restore(save)));
    assertThat(loop.startAsync()).isCompletedExceptionally();
  }

  @Test
  void rulesStillHoldAfterTiesHaveBeenRestored() {
    class Ticking extends Counter {
      Ticking(String key) {
        super(key);
      }

      @Override
      public void tick(float deltaTime) {
        calls.add(getSaveKey());
      }
    }
    List<Ticking> pair = List.of(new Ticking("a"), new Ticking("b"));
    pair.forEach(loop::add);
    MemorySource save = savedAfter(0);
    loop = newGame();
    loop.register((IGameTickable) delta -> calls.add("after")).high().after(Ticking.class).add();
    loop.add(pair.get(1));
    loop.add(pair.get(0));
    loop.startAsync();
    loop.step(1);
    heard("b a after");
    loop.tools().restore(save);
    loop.step(1);
    heard("a b after");
    loop.remove(pair.get(1));
    loop.step(1);
    heard("a after");
  }

  @Test
  void restoredTimersWinTheirTiesWithThoseThatStayed() {
    loop.once(ofMillis(20), () -> calls.add("runnable"));
    loop.sendAfter(ofMillis(20), "first");
    loop.sendAfter(ofMillis(20), "second");
    loop.tools().restore(savedAfter(1));
    loop.step(1);
    heard("first@2 second@2 runnable");
  }

  @Test
  void pointBetweenStepsIsFoundAgainForAScopeAboveTheSaveables() {
    GameScope outer = loop.openScope("outer");
    outer.openScope("inner").add(new Counter("inner"));
    outer.add((IGameFixedTickable) delta -> {});
    loop.startAsync();
    outer.setEnabled(false);
    loop.frame(4_000_000);
    MemorySource save = MemorySource.of(loop);
    assertThat(save.state().clocks().scopeSteps())
        .extracting(LoopState.ScopeSteps::key, LoopState.ScopeSteps::levelsUp)
        .contains(tuple("inner", 1));
    loop.tools().restore(save);
    assertThat(MemorySource.of(loop).state().clocks()).isEqualTo(save.state().clocks());
  }

  @Test
  void traceOfAFrameHasItsRestoredIndex() {
    MemorySource save = savedAfter(1);
    loop.step(4);
    loop.tools().restore(save);
    loop.setSystemTiming(true);
    loop.step(1);
    assertThat(loop.frameTraces(6, 6).get(0).frameIndex()).isEqualTo(2);
  }

  @Test
  void tickRateGoesOnFromItsSavedPoint() {
    class Thinned extends Counter implements IGameTickRate {
      Thinned() {
        super("thinned");
      }

      @Override
      public Duration getTickInterval() {
        return ofMillis(30);
      }
    }
    try (GameLoop alone = new GameLoop(loop.getConfig())) {
      Thinned thinned = new Thinned();
      alone.add(thinned);
      alone.startAsync();
      alone.step(2);
      MemorySource save = MemorySource.of(alone);
      alone.step(1);
      alone.tools().restore(save);
      alone.step(1);
      assertThat(thinned.count).isOne();
    }
  }
}

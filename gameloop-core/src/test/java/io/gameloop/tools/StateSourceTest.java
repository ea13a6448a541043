package io.gameloop.tools;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.gameloop.GameScope;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameSaveable;
import io.gameloop.TimerHandle;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a restore asks of its source and tells it, and states that do not fit the game. */
final class StateSourceTest extends ToolsFixture {
  /** Writes down what it is asked. */
  private class Source implements IStateSource {
    private final LoopState state;
    IntFunction<TimerHandle> timers;

    Source(LoopState state) {
      this.state = state;
    }

    @Override
    public LoopState state() {
      return state;
    }

    @Override
    public Object readState(
        LoopState.Part part, IGameSaveable<?> saveable, IntFunction<TimerHandle> timers) {
      return part.state();
    }

    @Override
    public Object readCommand(Object stored, Set<Class<?>> handledTypes) {
      calls.add("read:" + stored);
      return stored + "!";
    }

    @Override
    public Object restored(LoopState leftOver, IntFunction<TimerHandle> timers) {
      this.timers = timers;
      return "kept";
    }

    @Override
    public RuntimeException failed(RuntimeException failure) {
      return new IllegalStateException("of the source", failure);
    }
  }

  private Source sourceAfter(int frames) {
    return new Source(savedAfter(frames).state());
  }

  private Capture capture() {
    return loop.tools().capture().join();
  }

  private void failToRestore(int count) {
    counter.onRestore =
        state -> {
          if (state == count) {
            explode();
          }
        };
  }

  @Test
  void whatTheSourceKeepsComesWithEachCaptureUntilAnotherRestoreSucceeds() {
    MemorySource plain = savedAfter(1);
    Source keeping = sourceAfter(1);
    Source failing = sourceAfter(1);
    assertThat(capture().kept()).isNull();
    loop.tools().restore(keeping);
    assertThat(capture().kept()).isEqualTo("kept");
    loop.tools().restore(plain);
    failToRestore(3);
    assertThatThrownBy(loop.tools().restore(failing)::join)
        .cause()
        .hasMessage("of the source")
        .hasRootCause(boom);
    assertThat(capture().kept()).isNull();
  }

  @Test
  void timerWithNoPlaceIsNotReadAndNeverFires() {
    GameScope mod = loop.openScope("mod");
    mod.add(new Counter("mod"));
    loop.sendAfter(ofMillis(20), "first");
    mod.sendAfter(ofMillis(20), "mod");
    loop.sendAfter(ofMillis(20), "second");
    Source source = sourceAfter(1);
    mod.close();
    loop.once(ofMillis(10), () -> calls.add("runnable"));
    loop.tools().restore(source);
    heard("read:first read:second");
    source.timers.apply(1).reschedule(ofMillis(10));
    loop.step(2);
    heard("first!@2 second!@2 runnable");
    for (int missing : new int[] {-1, 3}) {
      assertThatThrownBy(() -> source.timers.apply(missing))
          .hasMessage("The save has no timer with the number " + missing);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"counter", "unknown"})
  void repeatedKeyIsRefusedBeforeAnythingChanges(String key) {
    LoopState saved = savedAfter(1).state();
    LoopState.Part part = new LoopState.Part(key, 1, 5, 0, 0, 0);
    List<LoopState.Part> parts = List.of(saved.parts().get(0), part, part);
    counter.onRestore = state -> calls.add("restored");
    Source source = new Source(new LoopState(saved.clocks(), parts, List.of(), List.of()));
    assertThatThrownBy(loop.tools().restore(source)::join)
        .hasRootCauseMessage("The save has two parts with the key \"" + key + "\"");
    heard("");
  }

  @Test
  void sourceThatCannotGiveItsStateFailsTheRestoreAndTheGameGoesOn() {
    loop.startAsync();
    Source broken =
        new Source(null) {
          @Override
          public LoopState state() {
            throw boom;
          }
        };
    assertThatThrownBy(loop.tools().restore(broken)::join).hasRootCause(boom);
    loop.step(1);
    assertThat(counter.count).isOne();
  }

  @Test
  void restoreThatCannotBeUndoneIsLoggedAndCarriesBothFailures() {
    MemorySource save = savedAfter(1);
    counter.onRestore = state -> explode();
    CompletableFuture<LoopState> restored = loop.tools().restore(save);
    assertThat(catchThrowable(restored::join).getCause().getSuppressed()).hasSize(1);
    assertThat(log).singleElement().asString().contains("could not be undone");
    loop.step(1);
    assertThat(counter.count).isEqualTo(2);
  }

  @Test
  void sourceIsNotToldOfACancellation() {
    Source source = sourceAfter(1);
    counter.onRestore =
        state -> loop.add((IGameInitListener) init -> init.waitFor(new CompletableFuture<Void>()));
    CompletableFuture<LoopState> restored = loop.tools().restore(source);
    CompletableFuture<Capture> behindIt = loop.tools().capture();
    assertThat(loop.tools().captureNow()).isEmpty();
    loop.stopAsync();
    assertThat(restored).isCancelled();
    assertThat(behindIt).isCompletedExceptionally();
  }

  @Test
  void otherTimestepIsWarnedOf() {
    MemorySource save = savedAfter(1);
    loop.tools().restore(save);
    assertThat(log).isEmpty();
    GameLoopConfig slower = loop.getConfig().withFixedTimestep(ofMillis(20));
    try (GameLoop other = new GameLoop(slower)) {
      other.startAsync();
      assertThat(other.tools().restore(save)).isCompleted();
    }
    assertThat(log).singleElement().asString().contains("10000000 ns", "20000000 ns");
  }
}

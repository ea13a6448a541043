package io.gameloop.tools;

import static io.gameloop.GameLoopChannels.DEFAULT;
import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.GameState.OFF;
import static io.gameloop.coroutine.Routine.frames;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GameLoopException;
import io.gameloop.GameScope;
import io.gameloop.IGameEarlyTickable;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameStoppedListener;
import io.gameloop.TimerHandle;
import io.gameloop.Transition;
import io.gameloop.engine.IGameScene;
import io.gameloop.engine.SceneManager;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class SaveAndRestoreTest extends ToolsFixture {
  @Test
  void commandTimersRunTheirHandlersInPlace() {
    loop.sendAfter(ofMillis(20), "once");
    loop.sendEvery(ofMillis(20), "every", GAMEPLAY);
    loop.startAsync();

    loop.step(4);

    heard("once@2 every@2 every@4");
    assertThat(loop.snapshot().timers())
        .singleElement()
        .returns("java.lang.String", t -> t.action());
  }

  @Test
  void secondElementWithAKeyIsRefusedUntilTheFirstHasLeft() {
    class Impostor extends Counter {
      Impostor() {
        super("counter");
      }
    }
    assertThatThrownBy(() -> loop.add(new Impostor()))
        .isInstanceOf(GameLoopException.class)
        .hasMessageContainingAll(
            "Impostor, because", "Counter already has the save key \"counter\"");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> loop.add(new Counter(" ")))
        .withMessageContaining("getSaveKey()");

    loop.remove(counter);
    assertThat(loop.add(new Impostor()).isRegistered()).isTrue();
  }

  @Test
  void captureAskedInACallbackWaitsForTheEndOfThatFrame() {
    List<CompletableFuture<Capture>> asked = new ArrayList<>();
    loop.add((IGameEarlyTickable) delta -> asked.add(loop.tools().capture()));
    loop.startAsync();

    loop.step(2);

    assertThat(asked.get(0).join().state().parts().get(0).state()).isEqualTo(1);
  }

  @Test
  void stopListenerCanWaitForACaptureAsTheLoopCloses() {
    loop.add(
        (IGameStoppedListener)
            transition ->
                transition.waitFor(loop.tools().capture().thenRun(() -> calls.add("saved"))));
    loop.startAsync();

    loop.close();

    heard("saved");
    assertThat(log).isEmpty();
    assertThat(loop.tools().capture()).isCancelled();
  }

  @Test
  void gameThatIsNotStartedOrWhoseSaveableFailsCannotBeCaptured() {
    assertThatThrownBy(loop.tools().capture()::join).hasMessageContaining("in state OFF");
    loop.add(
        new Counter("broken") {
          @Override
          public Integer save() {
            throw boom;
          }
        });
    loop.startAsync();

    assertThatThrownBy(loop.tools().capture()::join)
        .hasMessageContainingAll("\"broken\"", "save()")
        .hasRootCause(boom);
  }

  @Test
  void captureListsWhatItLeavesOut() {
    loop.startAsync();
    loop.once(ofSeconds(1), () -> {});
    loop.startCoroutine(frames(9));
    loop.openScope("nameless").sendAfter(ofSeconds(1), "lost");
    loop.execute(() -> loop.execute(() -> {}));
    loop.step(1);

    assertThat(loop.tools().capture().join().unsaved())
        .satisfiesExactlyInAnyOrder(
            timer -> assertThat(timer).contains("has a Runnable"),
            coroutine -> assertThat(coroutine).contains("frames(9)"),
            scoped -> assertThat(scoped).contains("scope \"nameless\""),
            task -> assertThat(task).contains("queued task"));
  }

  @Test
  void restoreReplacesCommandTimersAndOwnCommandsButKeepsTheRest() {
    loop.sendAfter(ofMillis(30), "saved");
    loop.execute(() -> loop.send("queued"));
    MemorySource save = savedAfter(1);
    loop.step(5);
    calls.clear();
    loop.once(ofMillis(20), () -> calls.add("runnable"));
    loop.sendAfter(Duration.ZERO, "later");
    loop.call(() -> loop.send("dropped"));
    loop.send("outside");

    assertThat(loop.tools().restore(save)).isCompleted();
    loop.step(2);

    heard("queued@2 outside@2 saved@3 runnable");
    assertThat(counter.count).isEqualTo(3);
    assertThat(loop.stats().frames()).as("a counter that never goes back").isEqualTo(8);
    assertThat(loop.stats().queueDepth()).isZero();
  }

  @Test
  void noChannelRunsWhileARestoreWaitsForTheSceneThatItEnters() {
    Counter boss = new Counter("boss");
    loop.add(boss);
    MemorySource save = savedAfter(3);
    loop = newGame();
    Counter newBoss = new Counter("boss");
    CompletableFuture<Void> loaded = new CompletableFuture<>();
    IGameScene arena =
        transition -> transition.waitFor(loaded.thenRun(() -> transition.scope().add(newBoss)));
    counter.onRestore = state -> SceneManager.of(loop).push(arena);
    loop.setChannelTickWhenPaused(DEFAULT, true);
    loop.startAsync();

    CompletableFuture<LoopState> restored = loop.tools().restore(save);
    loop.send("input");
    loop.step(5);
    assertThat(restored).isNotDone();
    assertThat(loop.explain(counter)).contains("a save is being restored");
    loaded.complete(null);
    loop.step(1);

    assertThat(restored).isCompleted();
    assertThat(List.of(counter.count, newBoss.count)).containsOnly(4);
    heard("input@4");
  }

  @Test
  void failedRestorePutsBackTheStateFromJustBeforeWithTheSameTimers() {
    Counter fragile = new Counter("fragile");
    loop.add(fragile);
    MemorySource save = savedAfter(1);
    loop.step(4);
    TimerHandle timer = loop.sendAfter(ofMillis(20), "kept");
    fragile.onRestore =
        state -> {
          if (state == 1) {
            throw boom;
          }
        };

    assertThatThrownBy(loop.tools().restore(save)::join)
        .hasMessageContainingAll("\"fragile\"", "restore()")
        .hasRootCause(boom);

    assertThat(counter.count).isEqualTo(5);
    assertThat(timer.remaining()).isEqualTo(ofMillis(20));
    loop.step(2);
    heard("kept@7");
  }

  @Test
  void partsAndTimersWithNoSaveableAreLeftOver() {
    GameScope mod = loop.openScope("mod");
    mod.add(new Counter("mod"));
    mod.sendAfter(ofSeconds(1), "of the mod");
    MemorySource save = savedAfter(1);
    loop = newGame();
    Counter newcomer = new Counter("newcomer");
    newcomer.count = 7;
    loop.add(newcomer);
    loop.startAsync();

    LoopState leftOver = loop.tools().restore(save).join();

    assertThat(leftOver.parts()).extracting(LoopState.Part::key).containsExactly("mod");
    assertThat(leftOver.timers()).extracting(LoopState.Timer::key).containsExactly("mod");
    assertThat(newcomer.count).isEqualTo(7);
  }

  @Test
  void restoreAskedBeforeTheStartComesAfterItsListenersAndBeforeItPlays() {
    loop.add(new Counter("unit"));
    MemorySource save = savedAfter(3);
    loop = newGame();
    class Unit extends Counter implements IGameStartedListener {
      Unit() {
        super("unit");
      }

      @Override
      public void onStartGame(Transition transition) {
        calls.add("unit.start");
      }
    }
    Unit unit = new Unit();
    counter.onRestore = state -> calls.add("restore:" + loop.add(unit).isRegistered());
    loop.add((IGameStartedListener) transition -> calls.add("start"));
    loop.onStateChanged(state -> calls.add(state + ":" + unit.count));

    CompletableFuture<LoopState> restored = loop.tools().restore(save);
    assertThat(restored).isNotDone();
    assertThat(loop.startAsync()).isCompleted();

    heard("start restore:true unit.start PLAY:3");
    assertThat(restored).isCompleted();
  }

  @Test
  void startFailsIfItsRestoreDoes() {
    MemorySource save = savedAfter(3);
    loop = newGame();
    counter.onRestore =
        state -> {
          throw boom;
        };
    loop.add((IGameStoppedListener) transition -> calls.add("stop"));
    CompletableFuture<LoopState> restored = loop.tools().restore(save);

    assertThatThrownBy(loop.startAsync()::join).hasRootCause(boom);

    assertThat(restored).isCompletedExceptionally();
    assertThat(loop.getState()).isEqualTo(OFF);
    heard("stop");
    assertThat(loop.startAsync()).isCompleted();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void stopOrCloseCancelsARestoreThatIsWaiting(boolean close) {
    MemorySource save = savedAfter(1);
    counter.onRestore =
        state -> loop.add((IGameInitListener) init -> init.waitFor(new CompletableFuture<Void>()));
    CompletableFuture<LoopState> restored = loop.tools().restore(save);

    assertThat(close ? loop.closeAsync() : loop.stopAsync()).isCompleted();

    assertThat(restored).isCancelled();
  }

  @Test
  void sceneMayWaitForARestoreAsItEnters() {
    MemorySource save = savedAfter(2);
    loop.step(3);

    CompletableFuture<Void> pushed =
        SceneManager.of(loop).push(transition -> transition.waitFor(loop.tools().restore(save)));

    assertThat(pushed).isCompleted();
    assertThat(counter.count).isEqualTo(2);
  }

  @Test
  void saveablesThatKeepReplacingThemselvesFailTheRestore() {
    MemorySource save = savedAfter(1);
    loop.step(1);
    class Phoenix extends Counter {
      Phoenix() {
        super("counter");
      }

      @Override
      public void restore(Integer state) {
        if (state == 1) {
          loop.remove(this);
          loop.add(new Phoenix());
        }
      }
    }
    loop.remove(counter);
    loop.add(new Phoenix());

    assertThatThrownBy(loop.tools().restore(save)::join).hasMessageContaining("1000 rounds");
  }

  @Test
  void channelOfANewerReleasesSetUpKeepsItsSettings() {
    MemorySource save = savedAfter(1);
    loop = newGame();
    loop.setChannelTimeScale("Weather", 3);
    loop.startAsync();
    loop.step(1);
    loop.setChannelTimeScale("Spell", 2);

    loop.tools().restore(save).join();

    assertThat(loop.getChannelTimeScale("Weather")).isEqualTo(3);
    assertThat(loop.getChannelTimeScale("Spell")).isEqualTo(1);
  }
}

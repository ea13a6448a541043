package io.gameloop.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.gameloop.IGameInitListener;
import io.gameloop.IGameInputSource;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameTickable;
import io.gameloop.engine.SceneManager;
import io.gameloop.runtime.GameLoop;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ReplayTest extends ToolsFixture {
  private final MemoryRecorder recorder = new MemoryRecorder();

  private void stamp(GameLoop game, String what) {
    calls.add(what + "@" + game.getFrameIndex());
  }

  private void replaysTheSameIn(GameLoop game) {
    String recorded = String.join(" ", calls);
    calls.clear();
    recorder.playIn(game);
    heard(recorded);
  }

  private GameLoop withKeyboard(GameLoop game, BooleanSupplier pressed) {
    class Keyboard implements IGameInputSource, IGameTickable {
      @Override
      public void tick(float deltaTime) {
        if (pressed.getAsBoolean()) {
          game.publish(1);
          game.send("key");
        }
      }
    }
    game.register(new Keyboard()).high().add();
    game.add((IGameTickable) delta -> stamp(game, "tick"));
    game.subscribe(Integer.class, event -> stamp(game, "event:" + game.send("echo")));
    return game;
  }

  @Test
  void inputSourceIsNotTickedButWhatItDidHappensInItsPlace() {
    withKeyboard(loop, () -> loop.getFrameIndex() == 2).tools().record(recorder);
    loop.startAsync();
    loop.step(3);
    assertThat(calls)
        .containsExactly("tick@1", "event:true@2", "tick@2", "echo@3", "key@3", "tick@3");

    replaysTheSameIn(withKeyboard(newGame(), () -> calls.add("polled")));
  }

  private GameLoop withLoading(GameLoop game, Supplier<CompletableFuture<?>> load) {
    game.add((IGameInitListener) transition -> transition.waitFor(load.get()));
    game.add((IGameStartedListener) transition -> stamp(game, "start"));
    game.add((IGameTickable) delta -> stamp(game, "tick"));
    return game;
  }

  @ParameterizedTest
  @ValueSource(strings = {"done", "late", "through execute"})
  void slowWorkEndsWhereItDidHoweverLongItTakesNow(String inReplay) {
    CompletableFuture<Void> load = new CompletableFuture<>();
    withLoading(loop, () -> load).tools().record(recorder);
    loop.startAsync();
    loop.step(3);
    CompletableFuture.runAsync(() -> load.complete(null)).join();
    loop.step(2);
    assertThat(calls).containsExactly("start@4", "tick@5");

    GameLoop game = newGame();
    Executor late = CompletableFuture.delayedExecutor(30, TimeUnit.MILLISECONDS);
    replaysTheSameIn(
        withLoading(
            game,
            () ->
                switch (inReplay) {
                  case "done" -> CompletableFuture.completedFuture(null);
                  case "late" -> CompletableFuture.runAsync(() -> {}, late);
                  default ->
                      CompletableFuture.runAsync(() -> {}, late)
                          .thenRunAsync(() -> {}, game::execute);
                }));
  }

  @Test
  void workThatWasDoneAtOnceIsWaitedForInPlace() {
    withLoading(loop, () -> CompletableFuture.completedFuture(null)).tools().record(recorder);
    loop.startAsync();
    loop.step(1);

    Executor late = CompletableFuture.delayedExecutor(30, TimeUnit.MILLISECONDS);
    replaysTheSameIn(withLoading(newGame(), () -> CompletableFuture.runAsync(() -> {}, late)));
  }

  @Test
  void gameThatItsContainerHasStartedStandsStillUntilTheRecordedOneHad() {
    CompletableFuture<Void> load = new CompletableFuture<>();
    withLoading(loop, () -> load).tools().record(recorder);
    loop.startAsync();
    loop.step(2);
    load.complete(null);
    loop.step(2);
    calls.clear();

    GameLoop game = withLoading(newGame(), () -> load);
    game.startAsync();
    recorder.playIn(game);

    heard("start@0 tick@3 tick@4");
  }

  @Test
  void gameThatNothingStartsIsStartedWhereTheRecordedOneWas() {
    loop.tools().record(recorder);
    loop.step(1);
    loop.call(loop::startAsync); // As a container does it: in a callback.
    loop.step(2);

    GameLoop game = newGame();
    recorder.playIn(game);

    assertThat(counter.count).isEqualTo(2);
    assertThat(game.getFrameIndex()).isEqualTo(3);
  }

  @Test
  void whatCannotBeRecordedIsNotedUnlessACallbackDidIt() {
    loop.tools().record(recorder);
    loop.add((IGameStartedListener) transition -> loop.execute(() -> loop.add(new Counter("own"))));
    loop.startAsync();
    loop.execute(() -> {});
    SceneManager.of(loop).pop();
    loop.openScope("harmless").whenReady();
    loop.step(1);

    assertThat(recorder.notes)
        .containsExactly("an outside add", "an outside scene change", "an outside execute");
  }

  @Test
  void recorderHearsNothingOnceClosedAndIsToldOfTheLoopsEnd() {
    MemoryRecorder closed = new MemoryRecorder();
    loop.tools().record(closed).close();
    loop.tools().record(recorder);

    loop.close();

    assertThat(closed.notes).isEmpty();
    assertThat(closed.ends).isEmpty();
    assertThat(recorder.ends).hasSize(1).containsOnlyNulls();
  }

  @Test
  void replayNeedsANewGameThatIsDrivenByHand() {
    loop.step(1);
    assertThatIllegalStateException()
        .isThrownBy(loop.tools()::replay)
        .withMessageContaining("new game");
    GameLoop recorded = newGame();
    recorded.tools().record(recorder);
    assertThatIllegalStateException()
        .isThrownBy(recorded.tools()::replay)
        .withMessageContaining("being recorded");
  }
}

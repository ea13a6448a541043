package io.gameloop.tools;

import static io.gameloop.coroutine.Routine.frames;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.ElementHandle;
import io.gameloop.GameLoopError;
import io.gameloop.GameScope;
import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameInitListener;
import io.gameloop.runtime.GameLoop;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Which waiting commands a capture holds, and which types the handlers are said to take. */
final class WaitingCommandsTest extends ToolsFixture {
  private static IGameCommandHandler<Integer> numbers() {
    return new IGameCommandHandler<>() {
      @Override
      public Class<Integer> getCommandType() {
        return Integer.class;
      }

      @Override
      public void handle(Integer command) {}
    };
  }

  @Test
  void typeIsHandledForAsLongAsOneOfItsHandlersIsLeft() {
    ElementHandle first = loop.add(numbers());
    ElementHandle second = loop.add(numbers());
    loop.remove(first);
    assertThat(loop.tools().commandTypes()).containsOnly(String.class, Integer.class);
    loop.remove(second);
    assertThat(loop.tools().commandTypes()).containsOnly(String.class);
    try (GameLoop empty = new GameLoop()) {
      assertThat(empty.tools().commandTypes()).isEmpty();
    }
  }

  @Test
  void captureHoldsTheCommandsOfCallbacksAloneAndNamesTheirTasks() {
    loop.startAsync();
    GameScope open = loop.openScope("open");
    GameScope closed = loop.openScope("closed");
    loop.send("outside");
    loop.call(
        () -> {
          open.execute(() -> {});
          closed.execute(() -> {});
          closed.execute(() -> {});
          return loop.tools().send("own", () -> {});
        });
    closed.close();
    Capture capture = loop.tools().capture().join();
    assertThat(capture.state().commands()).containsExactly("own");
    assertThat(capture.unsaved()).singleElement().asString().contains("queued task");
  }

  @Test
  void restoreDropsTheCommandsThatCallbacksSendDuringItButNotTheOthers() {
    loop.startAsync();
    loop.call(() -> loop.send("saved"));
    MemorySource withCommand = MemorySource.of(loop);
    counter.onRestore =
        state -> {
          loop.send("of the restore");
          loop.add((IGameInitListener) init -> init.waitFor(frames(2)));
        };
    loop.tools().restore(withCommand);
    loop.send("outside");
    loop.step(4);
    assertThat(calls).map(call -> call.replaceAll("@.*", "")).containsExactly("saved", "outside");
    assertThat(loop.stats().queueDepth()).isZero();
  }

  @Test
  void replayedCommandWaitsForTheInit() {
    MemoryRecorder recorder = new MemoryRecorder();
    loop.tools().record(recorder);
    loop.send("early");
    loop.step(2);
    loop.startAsync();
    loop.step(1);
    heard("early@3");
    recorder.playIn(newGame());
    heard("early@3");
  }

  @Test
  void trackedSendSaysWhetherItWasAcceptedAndItsNoticeMayFail() {
    List<GameLoopError> errors = new ArrayList<>();
    loop.onError(errors::add);
    loop.startAsync();
    assertThat(loop.tools().send("first", this::explode)).isTrue();
    loop.send("second");
    loop.step(1);
    heard("first@1 second@1");
    assertThat(errors).singleElement().returns(boom, GameLoopError::cause);
    loop.close();
    assertThat(loop.tools().send("late", () -> {})).isFalse();
  }

  @Test
  void firstCommandOfATypeWithNoHandlerIsWarnedOf() {
    loop.startAsync();
    loop.send(1);
    loop.step(1);
    assertThat(log).singleElement().asString().contains("java.lang.Integer");
  }
}

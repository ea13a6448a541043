package io.gameloop.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.gameloop.IGameCommandHandler;
import io.gameloop.PauseReason;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.inject.GameRooms;
import io.gameloop.runtime.GameLoop;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests what a tool needs in order to move a running game to another process. */
class TrackedCommandTest {
  private final List<String> calls = new ArrayList<>();

  private GameLoop newGame() {
    GameLoop loop = new GameLoop();
    loop.add(
        new IGameCommandHandler<String>() {
          @Override
          public Class<String> getCommandType() {
            return String.class;
          }

          @Override
          public void handle(String command) {
            calls.add(command);
          }
        });
    return loop;
  }

  @Test
  void theNoticeFollowsTheHandlersEvenOfACommandThatWasHeld() {
    try (GameLoop loop = newGame()) {
      loop.tools().send("held", () -> calls.add("held done"));
      loop.step(1);
      assertThat(calls).isEmpty();
      loop.startAsync();
      loop.tools().send("queued", () -> calls.add("queued done"));
      loop.step(1);
      assertThat(calls).containsExactly("held", "held done", "queued", "queued done");
    }
  }

  @Test
  void aRecordingHoldsTheCommandAndNotItsNotice() {
    MemoryRecorder recorder = new MemoryRecorder();
    try (GameLoop loop = newGame();
        GameLoop replayed = newGame()) {
      loop.tools().record(recorder);
      loop.startAsync();
      loop.tools().send("command", () -> calls.add("done"));
      loop.step(1);
      recorder.playIn(replayed);
      assertThat(calls).containsExactly("command", "done", "command");
    }
  }

  @Test
  void pausesAreReadInACallback() {
    try (GameLoop loop = newGame()) {
      loop.startAsync();
      loop.pauseFor(PauseReason.MENU);
      loop.pauseChannelAsync("weather");
      assertThat(loop.call(loop.tools()::pauses).join())
          .extracting(Input::name)
          .containsExactly("MENU", "weather");
      assertThatIllegalStateException().isThrownBy(loop.tools()::pauses);
    }
  }

  @Test
  void roomsCountAsClosedByTheTimeThatOneOfThemEnds() {
    GameRooms rooms =
        new GameRooms(
            IUpdateAdapter.MANUAL,
            2,
            setup -> GameLoopStarter.owning(new GameLoop(), setup.adapter(), found -> {}));
    for (String id : List.of("a", "b")) {
      rooms.open(id).loop().whenDestroyed().thenRun(() -> calls.add(id + " " + rooms.isClosed()));
    }
    rooms.close("a");
    rooms.close();
    assertThat(calls).containsExactly("a false", "b true");
  }
}

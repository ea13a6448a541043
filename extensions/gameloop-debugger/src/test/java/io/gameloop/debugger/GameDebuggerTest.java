package io.gameloop.debugger;

import static io.gameloop.debugger.Games.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.runtime.GameLoop;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class GameDebuggerTest {
  @AutoClose private final GameLoop loop = new GameLoop(Games.QUIET);

  private static List<Thread> threadsSince(Set<Thread> before) {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> !before.contains(thread))
        .toList();
  }

  @Test
  void itsThreadsAreDaemonsAndEndWithIt() {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    try (GameDebugger debugger = GameDebugger.open(loop)) {
      assertThat(new Client(debugger).get("view").status()).isEqualTo(200);
      assertThat(threadsSince(before)).isNotEmpty().allMatch(Thread::isDaemon);
    }
    eventually(() -> assertThat(threadsSince(before)).isEmpty());
  }

  @Test
  void aTakenPortIsRefusedUntilItsDebuggerCloses() {
    GameDebugger first = GameDebugger.open(loop);
    int port = first.address().getPort();
    assertThatThrownBy(() -> GameDebugger.open(loop, port))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContainingAll("127.0.0.1:" + port, "Choose another port");
    first.close();
    first.close();
    try (GameDebugger second = GameDebugger.open(loop, port)) {
      assertThat(second.address().getPort()).isEqualTo(port);
    }
  }

  @Test
  void anImpossiblePortIsNamed() {
    assertThatThrownBy(() -> GameDebugger.open(loop, 70_000))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("70000");
  }
}

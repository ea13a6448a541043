package io.gameloop.diagnostics;

import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import org.junit.jupiter.api.AutoClose;

/** A playing loop whose clock moves only when a callback says that it works. */
abstract class TraceFixture {
  static final long FRAME = 20_000_000;

  /** It is far from zero, as {@code System.nanoTime} may be. */
  private long now = 1L << 50;

  @AutoClose final GameLoop loop = newLoop("game");

  final GameLoop newLoop(String name) {
    GameLoop made =
        new GameLoop(
            GameLoopConfig.defaults()
                .withName(name)
                .withTimeProvider(() -> now)
                .withLogger((level, text, cause) -> {}));
    made.startAsync();
    return made;
  }

  final void work(long millis) {
    now += millis * 1_000_000;
  }

  final FrameTrace lastFrame() {
    long number = loop.stats().frames();
    return loop.frameTraces(number, number).get(0);
  }
}

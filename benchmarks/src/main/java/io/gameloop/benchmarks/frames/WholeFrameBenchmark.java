package io.gameloop.benchmarks.frames;

import static io.gameloop.benchmarks.run.Checks.expect;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A frame with every phase in use. */
@State(Scope.Thread)
public class WholeFrameBenchmark {
  private final Engine gameLoop = new WholeGame();
  private final Engine handWritten = new HandWrittenGame();

  @Setup
  public void compare() {
    for (int i = 0; i < 100; i++) {
      gameLoop.frame();
      handWritten.frame();
    }
    expect("The trace of the whole game", gameLoop.result(), handWritten.result());
  }

  @Benchmark
  public void gameLoop() {
    gameLoop.frame();
  }

  @Benchmark
  public void handWritten() {
    handWritten.frame();
  }
}

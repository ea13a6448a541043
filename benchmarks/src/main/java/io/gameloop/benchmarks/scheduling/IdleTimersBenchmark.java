package io.gameloop.benchmarks.scheduling;

import static io.gameloop.benchmarks.run.Checks.expect;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A frame in which no timer is due. */
public class IdleTimersBenchmark {

  @State(Scope.Thread)
  public static class Ours {
    @Param({"0", "100000"})
    public int pending;

    private final GameLoopTimers timers = new GameLoopTimers();

    @Setup
    public void fill() {
      timers.fill(pending);
    }

    @TearDown
    public void check() {
      expect("Timers pending in the loop", timers.pending(), pending);
    }
  }

  @State(Scope.Thread)
  public static class Theirs {
    private final GdxTimers timers = new GdxTimers();

    @Setup
    public void fill() {
      timers.fill(Timers.PENDING);
    }

    @TearDown
    public void check() {
      expect("Timers pending in libGDX", timers.pending(), Timers.PENDING);
    }
  }

  @Benchmark
  public void gameLoop(Ours state) {
    state.timers.frame();
  }

  @Benchmark
  public Object gdx(Theirs state) throws ReflectiveOperationException {
    return state.timers.frame();
  }
}

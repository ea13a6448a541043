package io.gameloop.benchmarks.growth;

import static io.gameloop.GameLoopChannels.DEFAULT;
import static io.gameloop.benchmarks.run.Checks.expect;

import io.gameloop.ElementHandle;
import io.gameloop.benchmarks.run.Loops;
import io.gameloop.runtime.GameLoop;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Adds to and removes from a playing loop whose elements have three priorities. */
@State(Scope.Thread)
public class ChurnBenchmark {
  @Param({"1000", "100000"})
  public int size;

  private final GameLoop loop = Loops.playing();
  private final SplittableRandom random = new SplittableRandom(1);
  private final long[] ticks = {0};
  private ElementHandle[] handles = {};

  @Setup
  public void fill() {
    handles = new ElementHandle[size];
    for (int i = 0; i < size; i++) {
      handles[i] = add(i % 3);
    }
    loop.frame(Loops.FRAME_NANOS);
  }

  /** The drains have the element join and leave in full. */
  @Benchmark
  public void addAndRemove() {
    ElementHandle handle = add(1);
    loop.drain();
    loop.remove(handle);
    loop.drain();
  }

  @Benchmark
  public void replaceAny() {
    int i = random.nextInt(size);
    loop.remove(handles[i]);
    handles[i] = add(i % 3);
    loop.drain();
  }

  @TearDown
  public void check() {
    ticks[0] = 0;
    loop.frame(Loops.FRAME_NANOS);
    expect("Elements ticked", ticks[0], size);
  }

  private ElementHandle add(int priority) {
    return loop.add(new Counter(ticks), DEFAULT, priority);
  }
}

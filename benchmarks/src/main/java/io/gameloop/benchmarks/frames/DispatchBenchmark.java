package io.gameloop.benchmarks.frames;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Frames back to back, for every engine and lineup. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class DispatchBenchmark {
  @Param public Contender contender;
  @Param public Lineup lineup;
  private Engine engine;

  @Setup
  public void build() {
    engine = contender.buildChecked(lineup);
  }

  @Benchmark
  public void frame() {
    engine.frame();
  }
}

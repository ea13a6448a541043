package io.gameloop.benchmarks.frames;

import static io.gameloop.benchmarks.run.Checks.expect;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A frame of {@link Sparks}, once as many die as are born. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class SpawnBenchmark {
  @Param({"GAMELOOP", "PLAIN", "ASHLEY", "ARTEMIS"})
  public Contender contender;

  private Sparks sparks;

  @Setup
  public void fill() {
    sparks =
        switch (contender) {
          case GAMELOOP -> new GameLoopSparks();
          case PLAIN -> new PlainSparks();
          case ASHLEY -> new AshleySparks();
          case ARTEMIS -> new ArtemisSparks();
          case JME -> throw new IllegalArgumentException("jME has no entities");
        };
    for (int i = 0; i < Sparks.LIFE_FRAMES; i++) {
      sparks.frame();
    }
  }

  @Benchmark
  public void frame() {
    sparks.frame();
  }

  @TearDown
  public void check() {
    long before = sparks.result();
    sparks.frame();
    long alive = (long) Sparks.BORN_EACH_FRAME * Sparks.LIFE_FRAMES;
    expect("Sparks ticked by " + contender, sparks.result() - before, alive);
  }
}

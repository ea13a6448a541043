package io.gameloop.benchmarks.scheduling;

import static io.gameloop.benchmarks.run.Checks.expect;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Cancels a random one of 100,000 timers, and schedules it afresh. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class RescheduleBenchmark {
  public enum Scheduler {
    GAMELOOP,
    EXECUTOR,
    AGRONA,
    GDX,
    HANDLES_ALONE
  }

  @Param public Scheduler scheduler;
  private Timers timers;

  @Setup
  public void fill() {
    timers =
        switch (scheduler) {
          case GAMELOOP -> new GameLoopTimers();
          case EXECUTOR -> new ExecutorTimers();
          case AGRONA -> new AgronaTimers();
          case GDX -> new GdxTimers();
          case HANDLES_ALONE -> new HandlesAlone();
        };
    timers.fill(Timers.PENDING);
  }

  @Benchmark
  public void reschedule() {
    timers.rescheduleAny();
  }

  @TearDown
  public void check() {
    long pending = timers.pending();
    timers.close();
    expect("Timers pending in " + scheduler, pending, Timers.PENDING);
  }
}

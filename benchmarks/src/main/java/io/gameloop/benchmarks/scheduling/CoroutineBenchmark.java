package io.gameloop.benchmarks.scheduling;

import static io.gameloop.benchmarks.run.Checks.expect;

import io.gameloop.benchmarks.run.Loops;
import io.gameloop.coroutine.Routine;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A frame in which every coroutine resumes, acts and waits again. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class CoroutineBenchmark {
  public enum Kind {
    FRAMES(1_000),
    DELAY(1_000),
    SCRIPT(10);

    final int coroutines;

    Kind(int coroutines) {
      this.coroutines = coroutines;
    }
  }

  @Param public Kind kind;
  private final GameLoop loop = Loops.playing();
  private long resumes;

  @Setup
  public void start() {
    Routine count = Routine.action(() -> resumes++);
    Routine nextFrame = Routine.frames(1);
    Routine routine =
        switch (kind) {
          case FRAMES -> Routine.sequence(nextFrame, count).loop();
          case DELAY ->
              Routine.sequence(Routine.delay(Duration.ofNanos(Loops.FRAME_NANOS)), count).loop();
          case SCRIPT ->
              Routine.script(
                  co -> {
                    while (true) {
                      co.await(nextFrame);
                      resumes++;
                    }
                  });
        };
    for (int i = 0; i < kind.coroutines; i++) {
      loop.startCoroutine(routine);
    }
  }

  @Benchmark
  public void frame() {
    loop.frame(Loops.FRAME_NANOS);
  }

  @TearDown
  public void check() {
    long frames = loop.getFrameIndex();
    loop.close();
    expect("Resumes of " + kind, resumes, frames * kind.coroutines);
  }
}

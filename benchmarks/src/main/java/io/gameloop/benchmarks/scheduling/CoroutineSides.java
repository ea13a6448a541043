package io.gameloop.benchmarks.scheduling;

import static io.gameloop.benchmarks.run.Checks.expect;

import io.gameloop.benchmarks.run.Loops;
import io.gameloop.benchmarks.run.Side;
import io.gameloop.benchmarks.run.Sides;
import io.gameloop.coroutine.Routine;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;

/** A frame in which every coroutine resumes, acts and waits again. */
public final class CoroutineSides implements Sides {
  private static final int ROUTINES = 1_000;
  private static final int SCRIPTS = 10;

  private long frames;
  private long resumes;

  @Override
  public Side build(String name) {
    Runnable count = () -> resumes++;
    Routine nextFrame = Routine.frames(1);
    return switch (name) {
      case "frames" -> onLoop(ROUTINES, Routine.sequence(nextFrame, Routine.action(count)).loop());
      case "delay" ->
          onLoop(
              ROUTINES,
              Routine.sequence(
                      Routine.delay(Duration.ofNanos(Loops.FRAME_NANOS)), Routine.action(count))
                  .loop());
      case "script" ->
          onLoop(
              SCRIPTS,
              Routine.script(
                  co -> {
                    while (true) {
                      co.await(nextFrame);
                      resumes++;
                    }
                  }));
      case "by hand" -> side(ROUTINES, new StateMachines(ROUTINES, count)::frame, () -> {});
      default -> throw new IllegalArgumentException("There is no side " + name);
    };
  }

  private Side onLoop(int coroutines, Routine routine) {
    GameLoop loop = Loops.playing();
    for (int i = 0; i < coroutines; i++) {
      loop.startCoroutine(routine);
    }
    return side(coroutines, () -> loop.frame(Loops.FRAME_NANOS), loop::close);
  }

  private Side side(int coroutines, Runnable frame, Runnable close) {
    return new Side(
        coroutines,
        () -> {
          frame.run();
          frames++;
        },
        () -> {
          close.run();
          expect("Resumes", resumes, frames * coroutines);
        });
  }
}

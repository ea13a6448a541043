package io.gameloop.benchmarks.scheduling;

import static io.gameloop.benchmarks.run.Checks.expect;

import io.gameloop.benchmarks.run.Loops;
import io.gameloop.benchmarks.run.Side;
import io.gameloop.benchmarks.run.Sides;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.Random;

/** A frame in which some of Kotlin's coroutines resume, act and wait again, and others sleep. */
public final class KotlinSides implements Sides {
  private static final int RESUMING = 1_000;
  private static final int CROWD = 100_000;

  /** A whole number of milliseconds, which is what {@code delay} counts. */
  private static final Duration FRAME = Duration.ofMillis(16);

  private long resumes;

  @Override
  public Side build(String name) {
    return switch (name) {
      case "frames" -> onLoop(false, 0);
      case "delay" -> onLoop(true, 0);
      case "crowd" -> onLoop(true, CROWD);
      case "script" -> new CoroutineSides().build(name);
      default -> throw new IllegalArgumentException("There is no side " + name);
    };
  }

  private Side onLoop(boolean delays, int sleeping) {
    GameLoop loop = Loops.playing();
    Runnable count = () -> resumes++;
    Random random = new Random(1);
    long year = Duration.ofDays(365).toMillis();
    for (int i = 0; i < sleeping; i++) {
      KotlinCoroutines.afterEachDelay(loop, year + random.nextLong(year), count);
    }
    for (int i = 0; i < RESUMING; i++) {
      if (delays) {
        KotlinCoroutines.afterEachDelay(loop, FRAME.toMillis(), count);
      } else {
        KotlinCoroutines.eachFrame(loop, count);
      }
    }
    return new Side(
        RESUMING,
        () -> loop.frame(FRAME.toNanos()),
        () -> {
          expect("Waiting coroutines", loop.getScheduledCount(), RESUMING + sleeping);
          expect("Resumes", resumes, loop.getFrameIndex() * RESUMING);
          loop.close();
        });
  }
}

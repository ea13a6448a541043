package io.gameloop.benchmarks.frames;

import io.gameloop.benchmarks.run.Effort;
import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Probe;
import io.gameloop.benchmarks.run.Samples;
import java.util.concurrent.locks.LockSupport;

/** Times compiled frames at 60 Hz, when caches and branch predictors have cooled between them. */
public final class PacedFrameProbe implements Probe {
  private static final long PERIOD_NANOS = 16_666_667;

  @Override
  public void measure(String variant, Effort effort, Figures figures) {
    Engine engine = Contender.valueOf(variant).buildChecked(Lineup.DISTINCT);
    long deadline = System.nanoTime() + effort.size(500) * 1_000_000L;
    while (System.nanoTime() - deadline < 0) {
      time(engine);
    }
    Samples nanos = new Samples();
    for (int frame = effort.scale(24); frame > 0; frame--) {
      deadline += PERIOD_NANOS;
      LockSupport.parkNanos(deadline - System.nanoTime());
      nanos.add((double) time(engine));
    }
    figures.put("frame", nanos.median());
  }

  private static long time(Engine engine) {
    long start = System.nanoTime();
    engine.frame();
    return System.nanoTime() - start;
  }
}

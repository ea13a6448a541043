package io.gameloop.benchmarks.frames;

import io.gameloop.benchmarks.run.Effort;
import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Probe;

/** Times the set-up and the first 600 frames of a JVM, class loading and interpreter included. */
public final class ColdStartProbe implements Probe {
  private static final int FRAMES = 600;

  @Override
  public void measure(String variant, Effort effort, Figures figures) {
    Contender contender = Contender.valueOf(variant);
    long start = System.nanoTime();
    Engine engine = contender.build(Lineup.DISTINCT);
    long built = System.nanoTime();
    for (int i = 0; i < FRAMES; i++) {
      engine.frame();
    }
    long end = System.nanoTime();
    contender.check(engine, Lineup.DISTINCT, FRAMES);
    figures.put("set-up", (double) (built - start));
    figures.put("frames", (double) (end - built));
  }
}

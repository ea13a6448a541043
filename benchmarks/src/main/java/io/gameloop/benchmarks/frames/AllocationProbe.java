package io.gameloop.benchmarks.frames;

import com.sun.management.ThreadMXBean;
import io.gameloop.benchmarks.run.Effort;
import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Probe;
import io.gameloop.benchmarks.run.Samples;
import java.lang.management.ManagementFactory;

/** Counts the bytes that warm frames of the {@link WholeGame} allocate. */
public final class AllocationProbe implements Probe {
  private static final int FRAMES = 10_000;

  @Override
  public void measure(String variant, Effort effort, Figures figures) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Engine game = new WholeGame();
    Samples bytes = new Samples();
    // The median leaves out the first rounds, in which the JVM links and compiles.
    for (int round = effort.size(99); round > 0; round--) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < FRAMES; i++) {
        game.frame();
      }
      bytes.add((double) (threads.getCurrentThreadAllocatedBytes() - before));
    }
    figures.put("bytes", bytes.median());
  }
}

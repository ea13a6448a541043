package io.gameloop.benchmarks.growth;

import io.gameloop.benchmarks.run.Effort;
import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Probe;
import io.gameloop.benchmarks.run.Samples;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.Stream;

/**
 * Measures each workload's time or heap for each item, at its usual size and at 100 times that.
 * Both sizes run the same code, so the workloads can share a JVM.
 */
public final class GrowthProbe implements Probe {
  @Override
  public void measure(String variant, Effort effort, Figures figures) {
    for (Workload workload : Workload.values()) {
      int usual = effort.size(workload.usualSize);
      int large = 100 * usual;
      if (variant.equals("time")) {
        // The usual size goes last, since timing it before it is compiled would flatter the growth.
        time(workload, usual, effort.size(300));
        figures.put(workload + " large", time(workload, large, effort.scale(250)) / large);
        figures.put(workload + " usual", time(workload, usual, effort.scale(60)) / usual);
      } else if (workload.weighed) {
        figures.put(workload + " usual", weigh(workload, usual, effort.size(100)) / usual);
        figures.put(workload + " large", weigh(workload, large, 1) / large);
      }
    }
  }

  private static double time(Workload workload, int size, int millis) {
    Samples nanos = new Samples();
    long end = System.nanoTime() + millis * 1_000_000L;
    do {
      try (Trial trial = new Trial(workload, size)) {
        long start = System.nanoTime();
        trial.build();
        trial.finish();
        nanos.add((double) (System.nanoTime() - start));
      }
    } while (System.nanoTime() - end < 0);
    return nanos.median();
  }

  /** Small sizes are weighed in many copies, since the heap's count is coarse. */
  private static double weigh(Workload workload, int size, int copies) {
    List<Trial> trials = Stream.generate(() -> new Trial(workload, size)).limit(copies).toList();
    long before = liveBytes();
    trials.forEach(Trial::build);
    long held = liveBytes() - before;
    trials.forEach(Trial::finish);
    trials.forEach(Trial::close);
    return (double) held / copies;
  }

  private static long liveBytes() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}

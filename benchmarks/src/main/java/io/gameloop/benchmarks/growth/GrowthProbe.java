package io.gameloop.benchmarks.growth;

import io.gameloop.benchmarks.run.Effort;
import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Probe;
import io.gameloop.benchmarks.run.Samples;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.Stream;

/** Measures a workload's time and heap for each item, at 1, 10 and 100 times its usual size. */
public final class GrowthProbe implements Probe {

  @Override
  public void measure(String variant, Effort effort, Figures figures) {
    Workload workload = Workload.valueOf(variant);
    int usual = effort.size(workload.usualSize);
    // The smallest size goes last, since timing it before it is compiled would flatter the growth.
    time(workload, usual, effort.size(1_200));
    for (int factor = 100; factor >= 1; factor /= 10) {
      int size = usual * factor;
      figures.put(
          "nanos " + factor, time(workload, size, effort.scale(factor == 100 ? 400 : 150)) / size);
      if (workload.weighed) {
        figures.put("bytes " + factor, weigh(workload, size, effort.size(100 / factor)) / size);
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

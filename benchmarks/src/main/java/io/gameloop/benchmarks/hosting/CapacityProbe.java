package io.gameloop.benchmarks.hosting;

import io.gameloop.benchmarks.run.Effort;
import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Probe;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;

/** Finds, by bisection, how many rooms of 20 busy systems each host holds with p99 under 5 ms. */
public final class CapacityProbe implements Probe {
  private static final double LIMIT_NANOS = 5e6;

  /** The variant is the hosts in the order of their trials, with a comma between. */
  @Override
  public void measure(String variant, Effort effort, Figures figures) throws Exception {
    double frameNanos = warmUp(new Room().busyWith(20), effort);
    int ceiling = effort.size((int) (2 * Room.PERIOD_NANOS / frameNanos));
    List<Room> rooms = Stream.generate(() -> new Room().busyWith(20)).limit(ceiling + 1L).toList();
    System.gc();
    for (Host host : Stream.of(variant.split(",", -1)).map(Host::valueOf).toList()) {
      // Has the host compiled, which would otherwise take a core from the first trials.
      Lateness.p99(host, rooms.subList(0, 1 + ceiling / 4), List.of(), effort, 1_000);
      int held = 0;
      int tooMany = ceiling + 1;
      for (int step = effort.size(5); step > 0; step--) {
        int trial = (held + tooMany + 1) / 2;
        if (holds(host, rooms.subList(0, trial), effort)) {
          held = trial;
        } else {
          tooMany = trial;
        }
      }
      figures.put(host.name(), held);
    }
    figures.put("ceiling", ceiling);
    figures.put("unpaced", unpaced(rooms, effort));
  }

  /**
   * Returns the rooms that two threads get through in a period with no host and no sleep. Unlike
   * the ceiling, this has both cores at work, and rooms that no longer fit the processor's caches.
   */
  private static double unpaced(List<Room> rooms, Effort effort) throws Exception {
    int passes = effort.size(20);
    List<Callable<Void>> halves = new ArrayList<>();
    for (List<Room> half :
        List.of(
            rooms.subList(0, rooms.size() / 2), rooms.subList(rooms.size() / 2, rooms.size()))) {
      halves.add(
          () -> {
            for (int pass = 0; pass < passes; pass++) {
              half.forEach(room -> room.loop.frame(Room.PERIOD_NANOS));
            }
            return null;
          });
    }
    ExecutorService threads = Executors.newFixedThreadPool(2);
    try {
      long start = System.nanoTime();
      for (Future<Void> done : threads.invokeAll(halves)) {
        done.get();
      }
      return (double) rooms.size()
          * passes
          * Room.PERIOD_NANOS
          / (double) (System.nanoTime() - start);
    } finally {
      threads.shutdown();
    }
  }

  /** A miss gets a second try: one hiccup of the machine would halve the answer. */
  private static boolean holds(Host host, List<Room> rooms, Effort effort) throws Exception {
    for (int tries = 2; tries > 0; tries--) {
      if (Lateness.p99(host, rooms, List.of(), effort, 1_000) < LIMIT_NANOS) {
        return true;
      }
    }
    return false;
  }

  /** Has a room's code compiled, and returns the nanoseconds that its frame then takes. */
  static double warmUp(Room room, Effort effort) {
    int frames = effort.size(500);
    long best = Long.MAX_VALUE;
    for (int round = effort.size(60); round > 0; round--) {
      long start = System.nanoTime();
      for (int i = 0; i < frames; i++) {
        room.loop.frame(Room.PERIOD_NANOS);
      }
      best = Math.min(best, System.nanoTime() - start);
    }
    return (double) best / frames;
  }
}

package io.gameloop.benchmarks.hosting;

import static io.gameloop.benchmarks.run.Checks.expectBetween;

import io.gameloop.IGameTickable;
import io.gameloop.benchmarks.run.Effort;
import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Probe;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Measures the share of their frames that 100 healthy rooms keep beside two bad ones, on two
 * threads.
 */
public final class FramesKeptProbe implements Probe {

  /** What each tick of a bad room does. */
  enum Fault {
    /** Waits for 200 ms. */
    BLOCKING,
    /** Computes for 200 ms. */
    COMPUTING,
    /** Waits until the measurement is over. */
    STUCK;

    void tick(long millis, CompletableFuture<Boolean> over) {
      if (this == COMPUTING) {
        long end = System.nanoTime() + millis * 1_000_000;
        while (end - System.nanoTime() > 0) {
          Thread.onSpinWait();
        }
      } else if (this == BLOCKING) {
        over.copy().completeOnTimeout(false, millis, TimeUnit.MILLISECONDS).join();
      } else {
        over.join();
      }
    }
  }

  @Override
  public void measure(String variant, Effort effort, Figures figures) throws Exception {
    for (Fault fault : Fault.values()) {
      figures.put(fault.name(), shareKept(fault, effort));
    }
  }

  private static double shareKept(Fault fault, Effort effort) throws Exception {
    List<Room> healthy = Stream.generate(Room::new).limit(effort.size(100)).toList();
    List<Room> bad = List.of(new Room(), new Room());
    CompletableFuture<Boolean> over = new CompletableFuture<>();
    for (Room room : bad) {
      room.loop.add((IGameTickable) delta -> fault.tick(effort.size(200), over));
    }
    List<Room> all = new ArrayList<>(bad);
    all.addAll(healthy);
    return Host.POOL.run(
        all,
        () -> {
          try {
            Thread.sleep(100 + effort.size(200));
            long start = System.nanoTime();
            long before = frames(healthy);
            Thread.sleep(100 + effort.scale(700));
            long ran = frames(healthy) - before;
            double periods = (double) (System.nanoTime() - start) / Room.PERIOD_NANOS;
            expectBetween("Frames of the bad rooms", frames(bad), 1, Long.MAX_VALUE);
            return ran / (periods * healthy.size());
          } finally {
            over.complete(true);
          }
        });
  }

  private static long frames(List<Room> rooms) {
    return rooms.stream().mapToLong(room -> room.loop.getFrameIndex()).sum();
  }
}

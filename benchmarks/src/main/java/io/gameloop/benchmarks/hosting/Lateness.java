package io.gameloop.benchmarks.hosting;

import io.gameloop.benchmarks.run.Effort;
import io.gameloop.benchmarks.run.Samples;
import java.util.ArrayList;
import java.util.List;

/** Measures how late a host runs its rooms. */
final class Lateness {
  private record Window(long from, long to) {}

  private Lateness() {}

  /** The p99 in nanoseconds over all frames of the rooms, while the host runs some others too. */
  static double p99(Host host, List<Room> rooms, List<Room> others, Effort effort, int millis)
      throws Exception {
    rooms.forEach(Room::forgetFrames);
    List<Room> all = new ArrayList<>(others);
    all.addAll(rooms);
    Window window =
        host.run(
            all,
            () -> {
              Thread.sleep(effort.size(400));
              long from = System.nanoTime();
              Thread.sleep(110 + effort.scale(millis));
              return new Window(from, System.nanoTime());
            });
    Samples lateness = new Samples();
    rooms.forEach(room -> room.addLateness(window.from, window.to, lateness));
    return lateness.percentile(99);
  }
}

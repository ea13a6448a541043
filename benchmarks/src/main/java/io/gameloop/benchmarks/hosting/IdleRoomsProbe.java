package io.gameloop.benchmarks.hosting;

import static io.gameloop.benchmarks.run.Checks.expectBetween;

import io.gameloop.benchmarks.run.CpuUsage;
import io.gameloop.benchmarks.run.Effort;
import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Probe;
import io.gameloop.benchmarks.run.Samples;
import java.util.List;
import java.util.stream.Stream;

/** Measures the CPU that a host's threads spend on 5,000 rooms with nothing to do. */
public final class IdleRoomsProbe implements Probe {

  @Override
  public void measure(String variant, Effort effort, Figures figures) throws Exception {
    List<Room> rooms = Stream.generate(Room::new).limit(effort.size(5_000)).toList();
    long start = System.nanoTime();
    double cores = Host.valueOf(variant).run(rooms, () -> coresUsed(effort));
    long periods = (System.nanoTime() - start) / Room.PERIOD_NANOS;
    long frames = rooms.stream().mapToLong(room -> room.loop.getFrameIndex()).sum();
    long least = effort == Effort.SMOKE ? 1 : periods * 9 / 10 * rooms.size();
    expectBetween("Frames run by " + variant, frames, least, (periods + 1) * rooms.size());
    figures.put("cores", cores);
  }

  private static double coresUsed(Effort effort) throws InterruptedException {
    Thread.sleep(100 + effort.size(900));
    Samples cores = new Samples();
    for (int window = effort.scale(3); window > 0; window--) {
      cores.add(CpuUsage.cores(effort.size(200)));
    }
    return cores.median();
  }
}

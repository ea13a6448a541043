package io.gameloop.benchmarks.hosting;

import io.gameloop.IGameTickable;
import io.gameloop.benchmarks.run.Effort;
import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Probe;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Measures how late 500 busy rooms run beside one that blocks for 200 ms in every frame. */
public final class SlowRoomProbe implements Probe {

  @Override
  public void measure(String variant, Effort effort, Figures figures) throws Exception {
    List<Room> rooms =
        Stream.generate(() -> new Room().busyWith(20)).limit(effort.size(500)).toList();
    CapacityProbe.warmUp(rooms.get(0), effort);
    Room slow = new Room();
    long blockNanos = effort.size(200) * 1_000_000L;
    slow.loop.add((IGameTickable) delta -> LockSupport.parkNanos(blockNanos));
    figures.put("p99", Lateness.p99(Host.valueOf(variant), rooms, List.of(slow), effort, 700));
  }
}

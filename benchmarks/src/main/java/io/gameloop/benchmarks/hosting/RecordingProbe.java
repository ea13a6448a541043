package io.gameloop.benchmarks.hosting;

import static io.gameloop.benchmarks.run.Checks.expectBetween;

import io.gameloop.benchmarks.run.CpuUsage;
import io.gameloop.benchmarks.run.Effort;
import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Probe;
import io.gameloop.benchmarks.run.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jdk.jfr.Configuration;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;

/**
 * Measures the CPU that GameLoop's events add to a default Flight Recorder recording of 1,000
 * rooms. The events are turned on and off in turns, so that both sides meet the same noise.
 */
public final class RecordingProbe implements Probe {
  private static final List<String> EVENTS =
      List.of("io.gameloop.Frame", "io.gameloop.Phase", "io.gameloop.System");

  @Override
  public void measure(String variant, Effort effort, Figures figures) throws Exception {
    List<Room> rooms =
        Stream.generate(() -> new Room().busyWith(10)).limit(effort.size(1_000)).toList();
    Path file = Files.createTempFile("gameloop-probe", ".jfr");
    try (Recording recording = new Recording(Configuration.getConfiguration("default"))) {
      recording.start();
      double secondsOn = Host.POOL.run(rooms, () -> alternate(recording, effort, figures));
      recording.dump(file);
      expectBetween("Events recorded", countEvents(file), 1, Long.MAX_VALUE);
      figures.put("bytes a second", Files.size(file) / secondsOn);
    } finally {
      Files.delete(file);
    }
  }

  /** Returns the seconds for which the events were on. */
  private static double alternate(Recording recording, Effort effort, Figures figures)
      throws InterruptedException {
    Samples added = new Samples();
    Samples without = new Samples();
    long nanosOn = 0;
    int warmUpTurns = effort.scale(2);
    for (int turn = -warmUpTurns; turn < effort.scale(4); turn++) {
      long start = System.nanoTime();
      EVENTS.forEach(recording::enable);
      Thread.sleep(100);
      double on = CpuUsage.cores(effort.size(1_000));
      nanosOn += System.nanoTime() - start;
      EVENTS.forEach(recording::disable);
      Thread.sleep(100);
      double off = CpuUsage.cores(effort.size(1_000));
      if (turn >= 0) {
        added.add(on - off);
        without.add(off);
      }
    }
    figures.put("cores added", added.median());
    figures.put("cores without", without.median());
    return nanosOn / 1e9;
  }

  private static long countEvents(Path file) throws IOException {
    long count = 0;
    try (RecordingFile events = new RecordingFile(file)) {
      while (events.hasMoreEvents()) {
        count += EVENTS.contains(events.readEvent().getEventType().getName()) ? 1 : 0;
      }
    }
    return count;
  }
}

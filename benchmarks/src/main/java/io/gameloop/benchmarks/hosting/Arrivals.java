package io.gameloop.benchmarks.hosting;

import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Samples;
import io.gameloop.host.FrameTarget;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.CountDownLatch;

/** Stands in for a loop, and notes when each frame arrives and what CPU its thread has used. */
final class Arrivals implements FrameTarget {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private final int warmUpFrames;
  private final long[] times;
  private final CountDownLatch done = new CountDownLatch(1);
  private int frames;
  private long cpuNanos;

  Arrivals(int warmUpFrames, int measuredFrames) {
    this.warmUpFrames = warmUpFrames;
    this.times = new long[warmUpFrames + measuredFrames + 1];
  }

  @Override
  public void frame(long deltaNanos) {
    long now = System.nanoTime();
    if (frames == times.length) {
      return;
    }
    if (frames == warmUpFrames) {
      cpuNanos = -THREADS.getCurrentThreadCpuTime();
    }
    times[frames++] = now;
    if (frames == times.length) {
      cpuNanos += THREADS.getCurrentThreadCpuTime();
      done.countDown();
    }
  }

  /** Waits for the last frame, and reports against the deadlines that follow from the first. */
  void report(String name, long firstDeadline, long periodNanos, Figures figures)
      throws InterruptedException {
    done.await();
    Samples lateness = new Samples();
    for (int i = warmUpFrames + 1; i < times.length; i++) {
      lateness.add((double) (times[i] - firstDeadline - i * periodNanos));
    }
    figures.put(name + " p50", lateness.median());
    figures.put(name + " p99", lateness.percentile(99));
    figures.put(
        name + " cores", (double) cpuNanos / (times[times.length - 1] - times[warmUpFrames]));
  }

  @Override
  public String name() {
    return "arrivals";
  }

  @Override
  public void drain() {}

  @Override
  public void onWorkQueued(Runnable wake) {}

  @Override
  public void close() {}
}

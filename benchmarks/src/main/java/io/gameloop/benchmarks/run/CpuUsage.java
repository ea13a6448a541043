package io.gameloop.benchmarks.run;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;

/** Measures the CPU time of all Java threads together. */
public final class CpuUsage {
  private CpuUsage() {}

  /** Sleeps for that long, and returns how many cores were in use meanwhile, on average. */
  public static double cores(long millis) throws InterruptedException {
    long start = System.nanoTime();
    long cpu = cpuNanos();
    Thread.sleep(millis);
    return (double) (cpuNanos() - cpu) / (System.nanoTime() - start);
  }

  private static long cpuNanos() {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    return Arrays.stream(threads.getAllThreadIds()).map(threads::getThreadCpuTime).sum();
  }
}

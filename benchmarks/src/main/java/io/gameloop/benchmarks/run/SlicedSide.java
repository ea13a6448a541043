package io.gameloop.benchmarks.run;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.IntSupplier;
import java.util.function.IntToLongFunction;

/** Runs one side for a few milliseconds at a time, and keeps what each slice cost. */
final class SlicedSide {
  private static final long SLICE_NANOS = 5_000_000;
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private final String name;
  private final IntToLongFunction timer;
  private final Runnable check;
  private final int operations;
  private final Samples nanos = new Samples();
  private final Samples bytes = new Samples();
  private int calls = 1;

  SlicedSide(ClassLoader loader, String sides, String name) throws ReflectiveOperationException {
    Object repeater =
        loader
            .loadClass(Repeater.class.getName())
            .getConstructor(String.class, String.class)
            .newInstance(sides, name);
    this.name = name;
    this.timer = (IntToLongFunction) repeater;
    this.check = (Runnable) repeater;
    this.operations = ((IntSupplier) repeater).getAsInt();
  }

  /**
   * Runs for a slice, and learns how many calls fill one. It takes many short runs, so that the
   * timing loop is compiled as a whole method.
   */
  void warmUp() {
    int batch = Math.max(1, calls / 50);
    long made = 0;
    long spent = 0;
    while (spent < SLICE_NANOS) {
      spent += timer.applyAsLong(batch);
      made += batch;
    }
    calls = (int) Math.max(1, made * SLICE_NANOS / spent);
  }

  void measure() {
    // Wins back some of the caches and branch predictors from the side that ran before.
    long unused = timer.applyAsLong(calls / 4);
    long before = THREADS.getCurrentThreadAllocatedBytes();
    long spent = timer.applyAsLong(calls);
    long allocated = THREADS.getCurrentThreadAllocatedBytes() - before;
    double made = (double) calls * operations;
    nanos.add(spent / made);
    bytes.add(allocated / made);
  }

  void checkAndReport(Figures figures) {
    check.run();
    figures.put(name, nanos.interquartileMean());
    figures.put(name + " bytes", bytes.median());
  }
}

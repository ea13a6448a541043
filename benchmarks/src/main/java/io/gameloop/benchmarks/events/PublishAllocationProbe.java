package io.gameloop.benchmarks.events;

import com.sun.management.ThreadMXBean;
import io.gameloop.benchmarks.run.Effort;
import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Probe;
import io.gameloop.benchmarks.run.Samples;
import java.lang.management.ManagementFactory;

/** Counts the bytes that a warm batch of events to ten listeners allocates. */
public final class PublishAllocationProbe implements Probe {
  @Override
  public void measure(String variant, Effort effort, Figures figures) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Publisher publisher = new Publisher(Bus.valueOf(variant), 10);
    Samples bytes = new Samples();
    // The median leaves out the first rounds, in which the JVM links and compiles.
    for (int round = effort.size(999); round > 0; round--) {
      long before = threads.getCurrentThreadAllocatedBytes();
      publisher.publishBatch();
      bytes.add((double) (threads.getCurrentThreadAllocatedBytes() - before));
    }
    publisher.check();
    figures.put("bytes", bytes.median());
  }
}

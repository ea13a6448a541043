package io.gameloop.micrometer;

import io.gameloop.diagnostics.LoopStats;

/**
 * The figures that rise and fall. Over many loops, a time is the worst one's and a size the sum.
 */
record Levels(long p99, long longest, long stall, long queueDepth, long elements, long scheduled) {
  static final Levels NONE = new Levels(0, 0, 0, 0, 0, 0);

  static Levels of(LoopStats stats) {
    return new Levels(
        stats.frameTimes().percentile(99).toNanos(),
        stats.frameTimes().percentile(100).toNanos(),
        Stall.of(stats).toNanos(),
        stats.queueDepth(),
        stats.elements(),
        stats.scheduled());
  }

  Levels and(Levels other) {
    return new Levels(
        Math.max(p99, other.p99),
        Math.max(longest, other.longest),
        Math.max(stall, other.stall),
        queueDepth + other.queueDepth,
        elements + other.elements,
        scheduled + other.scheduled);
  }
}

package io.gameloop.micrometer;

import io.gameloop.diagnostics.LoopStats;

/**
 * The values that rise and fall, and so are published as gauges. Times are in nanoseconds. For
 * several loops, each time is the maximum and each size is the sum.
 */
record GaugeValues(
    long p99, long longest, long stall, long queueDepth, long elements, long scheduled) {
  static final GaugeValues NONE = new GaugeValues(0, 0, 0, 0, 0, 0);

  static GaugeValues of(LoopStats stats) {
    return new GaugeValues(
        stats.frameTimes().percentile(99).toNanos(),
        stats.frameTimes().percentile(100).toNanos(),
        Stalls.overdue(stats).toNanos(),
        stats.queueDepth(),
        stats.elements(),
        stats.scheduled());
  }

  GaugeValues combine(GaugeValues other) {
    return new GaugeValues(
        Math.max(p99, other.p99),
        Math.max(longest, other.longest),
        Math.max(stall, other.stall),
        queueDepth + other.queueDepth,
        elements + other.elements,
        scheduled + other.scheduled);
  }
}

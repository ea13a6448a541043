package io.gameloop.micrometer;

import io.gameloop.diagnostics.LoopStats;
import io.gameloop.runtime.GameLoop;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.DoubleAdder;

/**
 * Combines the stats of a changing set of loops. The counts of a loop stay in the totals after it
 * has closed, so no total ever falls. It is thread-safe.
 */
final class StatsAggregator {
  // A scrape reads each meter in turn. With more loops than this, the meters share a cached result.
  private static final int MAX_LOOPS_WITHOUT_CACHE = 64;
  private static final long CACHE_NANOS = TimeUnit.SECONDS.toNanos(1);
  private static final List<CounterKind> KINDS = List.of(CounterKind.values());

  private final Set<TrackedLoop> loops = ConcurrentHashMap.newKeySet();
  // These are doubles, because the total frame time of a large server would overflow a long.
  private final List<DoubleAdder> totals = KINDS.stream().map(kind -> new DoubleAdder()).toList();
  private GaugeValues gauges = GaugeValues.NONE;
  private long readAt = System.nanoTime() - CACHE_NANOS;

  /** One loop and its counts so far. Its own lock lets the loop close while the others are read. */
  private final class TrackedLoop {
    private final GameLoop loop;
    private final long[] counted = new long[KINDS.size()];

    TrackedLoop(GameLoop loop) {
      this.loop = loop;
    }

    synchronized LoopStats addToTotals() {
      LoopStats stats = loop.stats();
      for (CounterKind kind : KINDS) {
        long more = Math.max(0, kind.read(stats) - counted[kind.ordinal()]);
        counted[kind.ordinal()] += more;
        totals.get(kind.ordinal()).add((double) more);
      }
      return stats;
    }
  }

  void add(GameLoop loop) {
    TrackedLoop tracked = new TrackedLoop(loop);
    loops.add(tracked);
    loop.whenDestroyed()
        .whenComplete(
            (done, failure) -> {
              tracked.addToTotals();
              loops.remove(tracked);
            });
  }

  long total(CounterKind kind) {
    refresh();
    return (long) totals.get(kind.ordinal()).sum();
  }

  synchronized GaugeValues gauges() {
    refresh();
    return gauges;
  }

  private synchronized void refresh() {
    if (loops.size() <= MAX_LOOPS_WITHOUT_CACHE || System.nanoTime() - readAt >= CACHE_NANOS) {
      GaugeValues all = GaugeValues.NONE;
      for (TrackedLoop tracked : loops) {
        all = all.combine(GaugeValues.of(tracked.addToTotals()));
      }
      gauges = all;
      readAt = System.nanoTime();
    }
  }
}

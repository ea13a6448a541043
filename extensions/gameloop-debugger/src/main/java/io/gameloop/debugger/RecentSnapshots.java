package io.gameloop.debugger;

import io.gameloop.diagnostics.LoopStats;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Rations one loop's snapshots. Each holds up the loop for a time that grows with the loop's size,
 * so browsers share them, and a larger loop's are kept for longer.
 */
final class RecentSnapshots {
  private static final Duration SHORTEST_LIFE = Duration.ofMillis(200);
  private static final Duration LIFE_FOR_EACH_ROW = Duration.ofNanos(50_000);
  private static final int PAGES_KEPT = 8;

  /** Sorting needs a snapshot of every row, which is therefore used this many times as long. */
  private static final int FULL_SNAPSHOT_FACTOR = 5;

  private record Request(Page page, Arrangement how) {}

  private record Taken(Reading reading, long atNanos, long changes) {}

  private final Map<Request, Taken> pages = new LinkedHashMap<>();
  private final AtomicLong changes = new AtomicLong();

  /** How long a snapshot of that loop is used. */
  static Duration life(LoopStats stats, Arrangement how) {
    return SHORTEST_LIFE
        .plus(LIFE_FOR_EACH_ROW.multipliedBy((long) stats.elements() + stats.scheduled()))
        .multipliedBy(how.isPlain() ? 1 : FULL_SNAPSHOT_FACTOR);
  }

  synchronized Reading get(GameLoop loop, Page page, Arrangement how) {
    Request request = new Request(page, how);
    Taken taken = pages.remove(request);
    if (taken == null || isStale(taken, loop.stats(), how)) {
      long changesBefore = changes.get();
      taken = new Taken(Reading.take(loop, page, how), System.nanoTime(), changesBefore);
    }
    pages.put(request, taken);
    if (pages.size() > PAGES_KEPT) {
      pages.remove(pages.keySet().iterator().next());
    }
    return taken.reading();
  }

  private boolean isStale(Taken taken, LoopStats now, Arrangement how) {
    // That a loop is stuck, or no longer, is news however large it is.
    boolean urgent = Pulse.of(now) == Pulse.STUCK || taken.reading().stuckThread().isPresent();
    Duration life = urgent ? SHORTEST_LIFE : life(now, how);
    return taken.changes() != changes.get() || System.nanoTime() - taken.atNanos() > life.toNanos();
  }

  /** Says that the page has changed the loop, and so expects to see that. It never waits. */
  void expire() {
    changes.incrementAndGet();
  }
}

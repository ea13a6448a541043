package io.gameloop.debugger;

import io.gameloop.diagnostics.LoopSnapshot;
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

  private record Taken(LoopSnapshot snapshot, long atNanos, long changes) {}

  private final Map<Page, Taken> pages = new LinkedHashMap<>();
  private final AtomicLong changes = new AtomicLong();

  /** How long a snapshot of that loop is used. */
  static Duration life(LoopStats stats) {
    return SHORTEST_LIFE.plus(
        LIFE_FOR_EACH_ROW.multipliedBy((long) stats.elements() + stats.scheduled()));
  }

  synchronized LoopSnapshot get(GameLoop loop, Page page) {
    Taken taken = pages.remove(page);
    if (taken == null || isStale(taken, loop.stats())) {
      long changesBefore = changes.get();
      LoopSnapshot snapshot = loop.snapshot(page.filter(), page.offset(), Page.SIZE);
      taken = new Taken(snapshot, System.nanoTime(), changesBefore);
    }
    pages.put(page, taken);
    if (pages.size() > PAGES_KEPT) {
      pages.remove(pages.keySet().iterator().next());
    }
    return taken.snapshot();
  }

  private boolean isStale(Taken taken, LoopStats now) {
    // That a loop is stuck, or no longer, is news however large it is.
    boolean urgent = Pulse.of(now) == Pulse.STUCK || taken.snapshot().stuckThread().isPresent();
    Duration life = urgent ? SHORTEST_LIFE : life(now);
    return taken.changes() != changes.get() || System.nanoTime() - taken.atNanos() > life.toNanos();
  }

  /** Says that the page has changed the loop, and so expects to see that. It never waits. */
  void expire() {
    changes.incrementAndGet();
  }
}

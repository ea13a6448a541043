package io.gameloop.micrometer;

import io.gameloop.diagnostics.LoopStats;
import io.gameloop.runtime.GameLoop;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.DoubleAdder;

/** Adds up loops that come and go, so that no total ever falls. */
final class Census {
  // A scrape reads each meter in turn. Past this many loops, they share one pass over them.
  private static final int FEW = 64;
  private static final long SHARED_NANOS = TimeUnit.SECONDS.toNanos(1);
  private static final List<Count> COUNTS = List.of(Count.values());

  private final Set<Member> members = ConcurrentHashMap.newKeySet();
  // Doubles, since the frame time of a large server would outgrow a long.
  private final List<DoubleAdder> totals = COUNTS.stream().map(count -> new DoubleAdder()).toList();
  private Levels levels = Levels.NONE;
  private long readAt = System.nanoTime() - SHARED_NANOS;

  /** Has a lock of its own, so that a loop which closes never waits for a whole pass. */
  private final class Member {
    private final GameLoop loop;
    private final long[] counted = new long[COUNTS.size()];

    Member(GameLoop loop) {
      this.loop = loop;
    }

    synchronized LoopStats addToTotals() {
      LoopStats stats = loop.stats();
      for (Count count : COUNTS) {
        long more = Math.max(0, count.in(stats) - counted[count.ordinal()]);
        counted[count.ordinal()] += more;
        totals.get(count.ordinal()).add((double) more);
      }
      return stats;
    }
  }

  void add(GameLoop loop) {
    Member member = new Member(loop);
    members.add(member);
    loop.whenDestroyed()
        .whenComplete(
            (done, failure) -> {
              member.addToTotals();
              members.remove(member);
            });
  }

  long total(Count count) {
    refresh();
    return (long) totals.get(count.ordinal()).sum();
  }

  synchronized Levels levels() {
    refresh();
    return levels;
  }

  private synchronized void refresh() {
    if (members.size() <= FEW || System.nanoTime() - readAt >= SHARED_NANOS) {
      Levels all = Levels.NONE;
      for (Member member : members) {
        all = all.and(Levels.of(member.addToTotals()));
      }
      levels = all;
      readAt = System.nanoTime();
    }
  }
}

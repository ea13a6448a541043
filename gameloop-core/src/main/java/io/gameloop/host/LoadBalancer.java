package io.gameloop.host;

import java.util.HashMap;
import java.util.Map;

/**
 * Spreads a pool's loops evenly over its threads and over their period. It is guarded by the {@link
 * PoolScheduler}'s lock.
 */
final class LoadBalancer {
  /**
   * The least time between two groups of one thread and rate. Waking a thread costs as much as
   * dozens of idle frames, so narrower slots would waste most of the pool's time.
   */
  private static final long MIN_SLOT_NANOS = 3_000_000;

  private static final int MAX_SLOTS = 32;

  private record Key(long periodNanos, int thread, int slot) {}

  private final Map<Key, LoopGroup> groups = new HashMap<>();
  private final Map<LoopGroup, Key> keys = new HashMap<>();
  private final long origin;

  /** For each thread, the frames that it runs in 1,000 seconds. */
  private final long[] loads;

  LoadBalancer(int threads, long origin) {
    this.loads = new long[threads];
    this.origin = origin;
  }

  /**
   * Returns the group for a new loop: the smallest of the least loaded thread, perhaps a new one.
   */
  LoopGroup assign(long periodNanos, long now) {
    int thread = leastLoadedThread();
    loads[thread] += load(periodNanos);
    int slots = slots(periodNanos);
    LoopGroup smallest = groupAt(new Key(periodNanos, thread, 0), now);
    for (int i = 1; i < slots && smallest.size() > 0; i++) {
      // Reversed bits halve the gaps in turn (0, 1/2, 1/4, 3/4), so even a few loops lie apart.
      int slot = Integer.reverse(i) >>> Integer.numberOfLeadingZeros(slots - 1);
      LoopGroup group = groupAt(new Key(periodNanos, thread, slot), now);
      if (group.size() < smallest.size()) {
        smallest = group;
      }
    }
    return smallest;
  }

  /** Accounts for a loop that has left this group, and forgets the group if it is empty. */
  void release(LoopGroup group) {
    loads[group.owner] -= load(group.periodNanos);
    if (group.size() == 0) {
      groups.remove(keys.remove(group));
    }
  }

  private LoopGroup groupAt(Key key, long now) {
    LoopGroup group = groups.get(key);
    if (group == null) {
      long period = key.periodNanos();
      long slotNanos = period / slots(period);
      // Threads are staggered within a slot, so that one is awake soon after another blocks.
      long phase = key.slot() * slotNanos + key.thread() * (slotNanos / loads.length);
      group =
          new LoopGroup(key.thread(), period, FrameRate.firstAfter(now, origin + phase, period));
      groups.put(key, group);
      keys.put(group, key);
    }
    return group;
  }

  private int leastLoadedThread() {
    int least = 0;
    for (int thread = 1; thread < loads.length; thread++) {
      if (loads[thread] < loads[least]) {
        least = thread;
      }
    }
    return least;
  }

  private static int slots(long periodNanos) {
    long fitting = Math.max(1, Math.min(periodNanos / MIN_SLOT_NANOS, MAX_SLOTS));
    return Integer.highestOneBit((int) fitting);
  }

  private static long load(long periodNanos) {
    return Math.max(1, 1_000_000_000_000L / periodNanos);
  }
}

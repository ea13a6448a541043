package io.gameloop.host;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Loops of a pool that have the same deadlines, so that a thread wakes once to run them all. It is
 * guarded by the {@link PoolScheduler}'s lock.
 */
final class LoopGroup {
  /** The index of the worker that runs this group, unless another steals it. */
  final int owner;

  final long periodNanos;

  /** The time at which the next run of the group is due, or at which the current run was. */
  long deadline;

  /** The time at which a worker last began or joined the current run. */
  long takenAt;

  private final Set<ScheduledLoop> loops = new LinkedHashSet<>();
  private ScheduledLoop @Nullable [] snapshot;

  LoopGroup(int owner, long periodNanos, long deadline) {
    this.owner = owner;
    this.periodNanos = periodNanos;
    this.deadline = deadline;
  }

  void add(ScheduledLoop loop) {
    loops.add(loop);
    snapshot = null;
  }

  void remove(ScheduledLoop loop) {
    loops.remove(loop);
    snapshot = null;
  }

  int size() {
    return loops.size();
  }

  /** Returns the loops in an array that never changes, and so can be read without the lock. */
  ScheduledLoop[] snapshot() {
    if (snapshot == null) {
      snapshot = loops.toArray(new ScheduledLoop[0]);
    }
    return snapshot;
  }
}

package io.gameloop.host;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The loops of a pool that share their deadlines, so that one waking serves them all. Guarded by
 * the {@link Timetable}.
 */
final class Batch {
  /** The thread that runs this batch, unless it is held up. */
  final int home;

  final long periodNanos;

  /** When the round that is awaited, or under way, is due. */
  long deadline;

  /** When a thread last began or joined the round under way. */
  long takenAt;

  private final Set<PacedLoop> loops = new LinkedHashSet<>();
  private PacedLoop @Nullable [] snapshot;

  Batch(int home, long periodNanos, long deadline) {
    this.home = home;
    this.periodNanos = periodNanos;
    this.deadline = deadline;
  }

  void add(PacedLoop loop) {
    loops.add(loop);
    snapshot = null;
  }

  void remove(PacedLoop loop) {
    loops.remove(loop);
    snapshot = null;
  }

  int size() {
    return loops.size();
  }

  /** The loops, in an array that never changes and so can be walked without the lock. */
  PacedLoop[] snapshot() {
    if (snapshot == null) {
      snapshot = loops.toArray(new PacedLoop[0]);
    }
    return snapshot;
  }
}

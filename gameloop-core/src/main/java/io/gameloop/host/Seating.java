package io.gameloop.host;

import java.util.HashMap;
import java.util.Map;

/**
 * Spreads a pool's loops evenly over its threads and over their period. Guarded by the {@link
 * Timetable}.
 */
final class Seating {
  /**
   * The least time between two batches of one thread and rate. Waking a thread costs as much as
   * dozens of idle frames, so narrower slots would spend the pool on waking.
   */
  private static final long NARROWEST_SLOT_NANOS = 3_000_000;

  private static final int MOST_SLOTS = 32;

  private record Place(long periodNanos, int thread, int slot) {}

  private final Map<Place, Batch> batches = new HashMap<>();
  private final Map<Batch, Place> places = new HashMap<>();
  private final long origin;

  /** For each thread, the frames that it runs in 1,000 seconds. */
  private final long[] loads;

  Seating(int threads, long origin) {
    this.loads = new long[threads];
    this.origin = origin;
  }

  /** Reserves a seat in the smallest batch of the least loaded thread; a new batch is empty. */
  Batch reserve(long periodNanos, long now) {
    int thread = leastLoadedThread();
    loads[thread] += load(periodNanos);
    int slots = slots(periodNanos);
    Batch smallest = batchAt(new Place(periodNanos, thread, 0), now);
    for (int i = 1; i < slots && smallest.size() > 0; i++) {
      // Reversed bits halve the gaps in turn (0, 1/2, 1/4, 3/4), so even a few loops lie apart.
      int slot = Integer.reverse(i) >>> Integer.numberOfLeadingZeros(slots - 1);
      Batch batch = batchAt(new Place(periodNanos, thread, slot), now);
      if (batch.size() < smallest.size()) {
        smallest = batch;
      }
    }
    return smallest;
  }

  /** Gives back the seat of a loop that has left its batch. */
  void release(Batch batch) {
    loads[batch.home] -= load(batch.periodNanos);
    if (batch.size() == 0) {
      batches.remove(places.remove(batch));
    }
  }

  private Batch batchAt(Place place, long now) {
    Batch batch = batches.get(place);
    if (batch == null) {
      long period = place.periodNanos();
      long slotNanos = period / slots(period);
      // Threads take turns within a slot, so that each looks in on the others between their rounds.
      long phase = place.slot() * slotNanos + place.thread() * (slotNanos / loads.length);
      batch = new Batch(place.thread(), period, Pace.firstAfter(now, origin + phase, period));
      batches.put(place, batch);
      places.put(batch, place);
    }
    return batch;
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
    long fitting = Math.max(1, Math.min(periodNanos / NARROWEST_SLOT_NANOS, MOST_SLOTS));
    return Integer.highestOneBit((int) fitting);
  }

  private static long load(long periodNanos) {
    return Math.max(1, 1_000_000_000_000L / periodNanos);
  }
}

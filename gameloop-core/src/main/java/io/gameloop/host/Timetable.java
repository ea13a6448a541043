package io.gameloop.host;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * Decides which of a pool's threads serves which loops, and when. It starts no thread, never waits
 * and never calls a loop. Its lock is taken once for each batch, not for each loop.
 *
 * <p>A batch belongs to one thread. An idle thread takes it over if it comes due while that one is
 * busy, or if it is not begun, or not finished, within {@link #PATIENCE_NANOS}; it passes by the
 * loop that is running. So a slow or stuck loop holds up one thread, and no other loop.
 */
final class Timetable {
  static final long PATIENCE_NANOS = 2_000_000;

  private final FrameClock clock;
  private final Seating seating;
  private final Map<PacedLoop, Batch> seats = new LinkedHashMap<>();

  /** For each thread, its batches that are not under way, by deadline. */
  private final List<PriorityQueue<Batch>> waiting = new ArrayList<>();

  /** At most one for each thread. */
  private final List<Batch> underWay = new ArrayList<>();

  private final Queue<PacedLoop> toDrain = new ArrayDeque<>();

  /** For each thread, whether it is in a round. */
  private final boolean[] serving;

  private boolean closed;

  Timetable(int threads, FrameClock clock) {
    this.clock = clock;
    this.serving = new boolean[threads];
    this.seating = new Seating(threads, clock.nanoTime());
    for (int i = 0; i < threads; i++) {
      waiting.add(new PriorityQueue<>((a, b) -> Long.signum(a.deadline - b.deadline)));
    }
  }

  synchronized PacedLoop add(FrameTarget target, Pace pace) {
    if (closed) {
      throw new IllegalStateException(
          "The LoopPool is closed, so it cannot run loop '" + target.name() + "'. Use a new pool.");
    }
    long now = clock.nanoTime();
    Batch batch = seating.reserve(pace.periodNanos(), now);
    if (batch.size() == 0) {
      waiting.get(batch.home).add(batch);
    }
    long firstDeadline = Pace.firstAfter(now, batch.deadline, batch.periodNanos);
    PacedLoop loop = new PacedLoop(target, pace, firstDeadline, clock);
    batch.add(loop);
    seats.put(loop, batch);
    return loop;
  }

  /** Returns whether threads may now be due to end, and should be woken to see. */
  synchronized boolean remove(PacedLoop loop) {
    loop.disconnect();
    Batch batch = seats.remove(loop);
    if (batch != null) {
      batch.remove(loop);
      seating.release(batch);
      if (batch.size() == 0 && !underWay.remove(batch)) {
        waiting.get(batch.home).remove(batch);
      }
    }
    return isEnding();
  }

  synchronized void drainSoon(PacedLoop loop) {
    if (loop.askForDrain()) {
      toDrain.add(loop);
    }
  }

  /** Refuses new loops from now on, and returns those that are still here. */
  synchronized List<PacedLoop> close() {
    closed = true;
    return List.copyOf(seats.keySet());
  }

  synchronized boolean isEmpty() {
    return seats.isEmpty();
  }

  /** Ends a thread's last round and fills in its next. Returns false if the thread is to end. */
  synchronized boolean next(Round round) {
    finish(round);
    // Each loop that is being served has a thread, so a stuck loop keeps only its own alive.
    if (isEnding() && seats.keySet().stream().allMatch(PacedLoop::isBeingServed)) {
      return false;
    }
    takeMostUrgentBatch(round, clock.nanoTime());
    if (round.batch == null && !toDrain.isEmpty()) {
      round.loops = new PacedLoop[] {toDrain.remove()};
    }
    serving[round.thread] = round.loops.length > 0;
    return true;
  }

  private boolean isEnding() {
    return closed && seats.size() < waiting.size();
  }

  private void finish(Round round) {
    Batch batch = round.batch;
    if (batch != null && batch.deadline == round.deadline && underWay.remove(batch)) {
      batch.deadline = Pace.firstAfter(round.takenAt, batch.deadline, batch.periodNanos);
      waiting.get(batch.home).add(batch);
    }
    round.batch = null;
    round.loops = Round.NO_LOOPS;
  }

  private void takeMostUrgentBatch(Round round, long now) {
    Batch urgent = null;
    long soonest = Long.MAX_VALUE;
    for (int thread = 0; thread < waiting.size(); thread++) {
      Batch batch = waiting.get(thread).peek();
      long patience = thread == round.thread || serving[thread] ? 0 : PATIENCE_NANOS;
      if (batch != null && batch.deadline + patience - now < soonest) {
        urgent = batch;
        soonest = batch.deadline + patience - now;
      }
    }
    for (int i = 0; i < underWay.size(); i++) {
      Batch batch = underWay.get(i);
      if (batch.takenAt + PATIENCE_NANOS - now < soonest) {
        urgent = batch;
        soonest = batch.takenAt + PATIENCE_NANOS - now;
      }
    }
    round.idleNanos = soonest;
    if (urgent != null && soonest <= 0) {
      take(urgent, round, now);
    }
  }

  private void take(Batch batch, Round round, long now) {
    if (!underWay.contains(batch)) {
      underWay.add(waiting.get(batch.home).remove());
    }
    batch.takenAt = now;
    round.batch = batch;
    round.deadline = batch.deadline;
    round.takenAt = now;
    round.loops = batch.snapshot();
  }
}

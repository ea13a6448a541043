package io.gameloop.host;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of a pool's workers runs which loops, and when. It starts no thread, never waits
 * and never calls a loop. Its lock is taken once for each group of loops, not for each loop.
 *
 * <p>Each group belongs to one regular worker. An idle worker steals the group if it comes due
 * while its owner is busy, or if it is not begun, or not finished, within {@link
 * #STEAL_DELAY_NANOS}. That worker skips any loop that is already running.
 *
 * <p>A worker that has been inside one loop for {@link #BLOCKED_NANOS} counts as blocked, and a
 * spare worker steals work in its place. The last spare is always idle, so that it can notice when
 * all the others are blocked; when it takes work, another is added. A pool of one thread has no
 * spares, because its loops may rely on never running at the same time.
 */
final class PoolScheduler {
  static final long STEAL_DELAY_NANOS = 2_000_000;
  static final long BLOCKED_NANOS = 10_000_000;
  static final long SPARE_KEEP_ALIVE_NANOS = 5_000_000_000L;

  /** The limit on spare workers, unless the pool has more regular workers than this. */
  static final int MAX_SPARES = 16;

  private final int threads;
  private final FrameClock clock;
  private final LoadBalancer balancer;
  private final Map<ScheduledLoop, LoopGroup> groupOfLoop = new LinkedHashMap<>();
  private final List<Worker> regularWorkers = new ArrayList<>();

  /** The workers whose threads have not ended, in order of index. */
  private final List<Worker> workers = new ArrayList<>();

  /** For each regular worker, its groups that are not running, ordered by deadline. */
  private final List<PriorityQueue<LoopGroup>> waiting = new ArrayList<>();

  /** The groups that a worker has taken and none has finished. */
  private final List<LoopGroup> running = new ArrayList<>();

  private final Queue<ScheduledLoop> toDrain = new ArrayDeque<>();
  private boolean closed;

  PoolScheduler(int threads, FrameClock clock) {
    long now = clock.nanoTime();
    this.threads = threads;
    this.clock = clock;
    this.balancer = new LoadBalancer(threads, now);
    for (int i = 0; i < threads; i++) {
      regularWorkers.add(new Worker(i, now));
      waiting.add(new PriorityQueue<>((a, b) -> Long.signum(a.deadline - b.deadline)));
    }
    workers.addAll(regularWorkers);
    if (threads > 1) {
      workers.add(new Worker(threads, now));
    }
  }

  /** Returns a copy of the workers that need a thread. */
  synchronized List<Worker> workers() {
    return new ArrayList<>(workers);
  }

  boolean isSpare(Worker worker) {
    return worker.index >= threads;
  }

  synchronized ScheduledLoop add(FrameTarget target, FrameRate rate) {
    if (closed) {
      throw new IllegalStateException(
          "The LoopPool is closed, so it cannot run loop '" + target.name() + "'. Use a new pool.");
    }
    long now = clock.nanoTime();
    LoopGroup group = balancer.assign(rate.periodNanos(), now);
    if (group.size() == 0) {
      waiting.get(group.owner).add(group);
    }
    long firstDeadline = FrameRate.firstAfter(now, group.deadline, group.periodNanos);
    ScheduledLoop loop = new ScheduledLoop(target, rate, firstDeadline, clock);
    group.add(loop);
    groupOfLoop.put(loop, group);
    return loop;
  }

  /** Removes a loop. Returns true if some workers may now end, and should be woken to check. */
  synchronized boolean remove(ScheduledLoop loop) {
    loop.disconnect();
    LoopGroup group = groupOfLoop.remove(loop);
    if (group != null) {
      group.remove(loop);
      balancer.release(group);
      if (group.size() == 0 && !running.remove(group)) {
        waiting.get(group.owner).remove(group);
      }
    }
    return closed && groupOfLoop.size() < workers.size();
  }

  synchronized void drainSoon(ScheduledLoop loop) {
    if (loop.requestDrain()) {
      toDrain.add(loop);
    }
  }

  /** Refuses new loops from now on, and returns those that are still here. */
  synchronized List<ScheduledLoop> close() {
    closed = true;
    return new ArrayList<>(groupOfLoop.keySet());
  }

  synchronized boolean isEmpty() {
    return groupOfLoop.isEmpty();
  }

  /** Ends a worker's last task and gives it the next. Returns false if its thread is to end. */
  synchronized boolean next(Worker worker) {
    finishTask(worker);
    long now = clock.nanoTime();
    // Each running loop has a thread, so a stuck loop keeps only its own thread alive.
    if ((closed && groupOfLoop.keySet().stream().allMatch(ScheduledLoop::isRunning))
        || isSurplus(worker, now)) {
      workers.remove(worker);
      return false;
    }
    LoopGroup due = findDueGroup(worker, now);
    if (isSpare(worker) && !isNeeded(worker, now)) {
      worker.idleNanos = Math.max(toDrain.isEmpty() ? worker.idleNanos : 0, BLOCKED_NANOS);
    } else if (due != null) {
      takeGroup(worker, due, now);
    } else if (!toDrain.isEmpty()) {
      worker.loops = new ScheduledLoop[] {toDrain.remove()};
    }
    if (worker.isBusy()) {
      worker.takenAt = now;
      worker.enteredLoopAt.lazySet(now);
    } else if (worker.index > threads) {
      worker.idleNanos = Math.min(worker.idleNanos, SPARE_KEEP_ALIVE_NANOS);
    }
    return true;
  }

  /**
   * Adds a spare if the last one has taken work, unless the limit is reached.
   *
   * @param spare a spare that has just taken a task
   * @return the new worker, which needs a thread, or null
   */
  synchronized @Nullable Worker addSpareAfter(Worker spare) {
    if (!isLast(spare) || spare.index + 1 - threads >= Math.max(MAX_SPARES, threads)) {
      return null;
    }
    Worker added = new Worker(spare.index + 1, clock.nanoTime());
    workers.add(added);
    return added;
  }

  private boolean isLast(Worker worker) {
    return workers.get(workers.size() - 1) == worker;
  }

  /** Returns whether too few of the workers before this spare are free of a slow loop. */
  private boolean isNeeded(Worker spare, long now) {
    int notBlocked = 0;
    for (int i = 0; workers.get(i) != spare; i++) {
      Worker other = workers.get(i);
      if (!other.isBusy() || now - other.enteredLoopAt.get() < BLOCKED_NANOS) {
        notBlocked++;
      }
    }
    return notBlocked < threads;
  }

  /** Returns whether this is the last spare, and the spare before it has long been idle. */
  private boolean isSurplus(Worker worker, long now) {
    if (worker.index <= threads || !isLast(worker) || workers.size() < 2) {
      return false;
    }
    Worker previous = workers.get(workers.size() - 2);
    return isSpare(previous)
        && !previous.isBusy()
        && now - previous.takenAt >= SPARE_KEEP_ALIVE_NANOS;
  }

  private void finishTask(Worker worker) {
    LoopGroup group = worker.group;
    if (group != null && group.deadline == worker.groupDeadline && running.remove(group)) {
      group.deadline = FrameRate.firstAfter(worker.takenAt, group.deadline, group.periodNanos);
      waiting.get(group.owner).add(group);
    }
    worker.group = null;
    worker.loops = Worker.NO_LOOPS;
  }

  /** Returns the most overdue group that the worker may take, and sets how long it may sleep. */
  private @Nullable LoopGroup findDueGroup(Worker worker, long now) {
    LoopGroup first = null;
    long wait = Long.MAX_VALUE;
    for (int owner = 0; owner < threads; owner++) {
      LoopGroup group = waiting.get(owner).peek();
      boolean atOnce = owner == worker.index || regularWorkers.get(owner).isBusy();
      long delay = atOnce ? 0 : STEAL_DELAY_NANOS;
      if (group != null && group.deadline + delay - now < wait) {
        first = group;
        wait = group.deadline + delay - now;
      }
    }
    for (int i = 0; i < running.size(); i++) {
      LoopGroup group = running.get(i);
      if (group.takenAt + STEAL_DELAY_NANOS - now < wait) {
        first = group;
        wait = group.takenAt + STEAL_DELAY_NANOS - now;
      }
    }
    worker.idleNanos = wait;
    return wait <= 0 ? first : null;
  }

  private void takeGroup(Worker worker, LoopGroup group, long now) {
    if (!running.contains(group)) {
      running.add(waiting.get(group.owner).remove());
    }
    group.takenAt = now;
    worker.group = group;
    worker.groupDeadline = group.deadline;
    worker.loops = group.snapshot();
  }
}

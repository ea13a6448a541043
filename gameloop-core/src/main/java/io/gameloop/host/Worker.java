package io.gameloop.host;

import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The state of one of a pool's threads, including the task that the {@link PoolScheduler} last gave
 * it. The scheduler writes the fields under its lock, and only on the worker's own thread. They are
 * reused for each task, so that a pool allocates nothing as it runs.
 */
final class Worker {
  static final ScheduledLoop[] NO_LOOPS = {};

  /** The worker's number, from 0. Spare workers are numbered after the regular ones. */
  final int index;

  /** The time at which the thread entered the loop that it is running. Written without the lock. */
  final AtomicLong enteredLoopAt = new AtomicLong();

  /** The loops to run, in order. If there are none, the thread sleeps for {@link #idleNanos}. */
  ScheduledLoop[] loops = NO_LOOPS;

  /** The group of those loops, or null if they are only to be drained. */
  @Nullable LoopGroup group;

  /** The group's deadline when the worker took it. It changes once any worker has finished it. */
  long groupDeadline;

  /** The time at which the worker last took a task, or was created. */
  long takenAt;

  long idleNanos;

  Worker(int index, long now) {
    this.index = index;
    this.takenAt = now;
  }

  boolean isBusy() {
    return loops.length > 0;
  }
}

package io.gameloop.host;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.gameloop.Subscription;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * Runs many loops, such as a server's rooms, at fixed rates on a few threads.
 *
 * <p>Loops are spread over the threads and over their period, so a loop's first frame comes within
 * one period. From then on frames follow the rules of a {@link FixedRateAdapter}, except that a
 * pool never spins. While a slow loop blocks a thread, idle threads run that thread's other loops,
 * about 2 ms late at worst. So one loop's frames may run on different threads; they never overlap,
 * and each sees all that the one before it wrote.
 *
 * <p>When a thread has been inside one loop for 10 ms, a spare thread takes its place, so that slow
 * or stuck loops do not stop the others. There are at most 16 spares, or as many as the pool has
 * threads if that is more. A pool of one thread has none: it never runs two frames at once, so its
 * loops may share state, but a slow loop delays all the others.
 *
 * <p>The threads start with the pool, ignore interrupts, and keep the JVM alive until the pool is
 * closed. Every method may be called from any thread.
 */
public final class LoopPool implements AutoCloseable {
  private static final AtomicInteger POOLS = new AtomicInteger();

  /** With no loop left, a thread only has to return from its last frame. */
  private static final long THREAD_END_NANOS = 1_000_000_000;

  private final int maxLateFrames;
  private final FrameClock clock;
  private final PoolScheduler scheduler;
  private final String threadPrefix;
  private final List<Thread> threads = new CopyOnWriteArrayList<>();

  /**
   * Starts a pool on which each loop runs at most 5 late frames back to back.
   *
   * @param threads the number of threads; one for each core suits loops that do not block
   * @throws IllegalArgumentException if that is not above 0
   */
  public LoopPool(int threads) {
    this(threads, FrameRate.DEFAULT_MAX_LATE_FRAMES);
  }

  /**
   * Starts a pool with its own limit on late frames.
   *
   * @param threads the number of threads; one for each core suits loops that do not block
   * @param maxLateFrames the limit for each loop, as in {@link FixedRateAdapter#withMaxLateFrames}
   * @throws IllegalArgumentException if threads is not above 0, or the limit is negative
   */
  public LoopPool(int threads, int maxLateFrames) {
    this(threads, maxLateFrames, FrameClock.SYSTEM);
  }

  LoopPool(int threads, int maxLateFrames, FrameClock clock) {
    if (threads <= 0) {
      throw new IllegalArgumentException("threads must be above 0, but was " + threads);
    }
    this.maxLateFrames = FrameRate.checkMaxLateFrames(maxLateFrames);
    this.clock = clock;
    this.scheduler = new PoolScheduler(threads, clock);
    this.threadPrefix = "gameloop-pool-" + POOLS.incrementAndGet() + "-";
    scheduler.workers().forEach(this::startThread);
  }

  /**
   * Creates an adapter that runs any number of loops on this pool at a rate. Giving it to a loop
   * after the pool has closed throws {@link IllegalStateException}.
   *
   * @param framesPerSecond the rate; its period is rounded up to whole nanoseconds
   * @return the adapter
   * @throws IllegalArgumentException if the rate is not finite and above 0
   */
  public IUpdateAdapter hz(double framesPerSecond) {
    FrameRate rate = FrameRate.hz(framesPerSecond, maxLateFrames);
    return target -> connect(target, rate);
  }

  /**
   * Creates an adapter that runs any number of loops on this pool with a period. Giving it to a
   * loop after the pool has closed throws {@link IllegalStateException}.
   *
   * @param period the time from the start of a loop's frame to the start of its next
   * @return the adapter
   * @throws IllegalArgumentException if the period is not above 0
   */
  public IUpdateAdapter every(Duration period) {
    FrameRate rate = FrameRate.every(period, maxLateFrames);
    return target -> connect(target, rate);
  }

  /**
   * Closes all the loops on this pool together, goes on supplying frames until their stop work has
   * ended, and then ends the threads. It waits for that as closing a loop does: up to one close
   * timeout for all the loops, and not at all inside any loop's callback. It does not wait another
   * timeout for a loop that an earlier close has given up on. It may be called more than once.
   */
  @Override
  public void close() {
    List<ScheduledLoop> loops = scheduler.close();
    forEachTarget(loops, FrameTarget::beginClose);
    loops.forEach(scheduler::drainSoon);
    wakeThreads();
    if (threads.contains(Thread.currentThread())) {
      return;
    }
    forEachTarget(loops, FrameTarget::close);
    if (scheduler.isEmpty()) {
      awaitThreads();
    }
  }

  private Subscription connect(FrameTarget target, FrameRate rate) {
    ScheduledLoop loop = scheduler.add(requireNonNull(target, "target"), rate);
    if (rate.drainsBetweenFrames()) {
      Runnable drainSoon =
          () -> {
            scheduler.drainSoon(loop);
            wakeThreads();
          };
      target.onWorkQueued(drainSoon);
      // For whatever was queued before the loop came here.
      drainSoon.run();
    }
    wakeThreads();
    return () -> disconnect(loop);
  }

  private void disconnect(ScheduledLoop loop) {
    if (scheduler.remove(loop)) {
      wakeThreads();
    }
  }

  private void startThread(Worker worker) {
    String name = threadPrefix + (scheduler.isSpare(worker) ? "spare-" : "") + (worker.index + 1);
    Thread thread = new Thread(() -> work(worker), name);
    thread.setDaemon(false);
    threads.removeIf(old -> old.getState() == Thread.State.TERMINATED);
    threads.add(thread);
    thread.start();
  }

  private void work(Worker worker) {
    while (scheduler.next(worker)) {
      if (!worker.isBusy()) {
        clock.park(worker.idleNanos);
        continue;
      }
      if (scheduler.isSpare(worker)) {
        startSpareAfter(worker);
      }
      runLoops(worker);
    }
  }

  private void startSpareAfter(Worker spare) {
    try {
      Worker next = scheduler.addSpareAfter(spare);
      if (next != null) {
        startThread(next);
      }
    } catch (OutOfMemoryError noMoreThreads) {
      // The pool goes on with the threads that it has, and does not try again.
      reportUncaught(noMoreThreads);
    }
  }

  private void runLoops(Worker worker) {
    long now = clock.nanoTime();
    for (ScheduledLoop loop : worker.loops) {
      worker.enteredLoopAt.lazySet(now);
      try {
        now = loop.runIfDue(now);
      } catch (RuntimeException | Error e) {
        // Targets promise not to throw, but one that is out of memory may. The rest must run on.
        disconnect(loop);
        reportUncaught(e);
      }
    }
  }

  private static void reportUncaught(Throwable failure) {
    Thread thread = Thread.currentThread();
    thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
  }

  private void wakeThreads() {
    threads.forEach(LockSupport::unpark);
  }

  private void awaitThreads() {
    long giveUpAt = System.nanoTime() + THREAD_END_NANOS;
    try {
      for (Thread thread : threads) {
        NANOSECONDS.timedJoin(thread, giveUpAt - System.nanoTime());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static void forEachTarget(List<ScheduledLoop> loops, Consumer<FrameTarget> action) {
    for (ScheduledLoop loop : loops) {
      FrameTarget target = loop.target();
      if (target != null) {
        action.accept(target);
      }
    }
  }
}

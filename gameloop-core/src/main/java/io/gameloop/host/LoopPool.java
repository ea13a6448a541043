package io.gameloop.host;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.gameloop.Subscription;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * Runs many loops, such as a server's rooms, at fixed rates on a few threads.
 *
 * <p>Loops are spread over the threads and over their period, so a loop's first frame comes within
 * one period. From then on frames follow the rules of a {@link FixedRateAdapter}, except that a
 * pool never spins. While a slow loop holds up a thread, idle threads run that thread's other
 * loops, about 2 ms late at worst. So one loop's frames may run on different threads; they never
 * overlap, and each sees all that the one before it wrote.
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
  private final Timetable timetable;
  private final List<Thread> threads = new ArrayList<>();

  /**
   * Starts a pool on which each loop runs at most 5 late frames back to back.
   *
   * @param threads how many; one for each core suits loops that do not block
   * @throws IllegalArgumentException if that is not above 0
   */
  public LoopPool(int threads) {
    this(threads, Pace.DEFAULT_MAX_LATE_FRAMES);
  }

  /**
   * Starts a pool with its own limit on late frames.
   *
   * @param threads how many; one for each core suits loops that do not block
   * @param maxLateFrames for each loop, as in {@link FixedRateAdapter#withMaxLateFrames}
   * @throws IllegalArgumentException if threads is not above 0, or the limit is negative
   */
  public LoopPool(int threads, int maxLateFrames) {
    this(threads, maxLateFrames, FrameClock.SYSTEM);
  }

  LoopPool(int threads, int maxLateFrames, FrameClock clock) {
    if (threads <= 0) {
      throw new IllegalArgumentException("threads must be above 0, but was " + threads);
    }
    this.maxLateFrames = Pace.checkMaxLateFrames(maxLateFrames);
    this.clock = clock;
    this.timetable = new Timetable(threads, clock);
    String prefix = "gameloop-pool-" + POOLS.incrementAndGet() + "-";
    for (int i = 0; i < threads; i++) {
      Round round = new Round(i);
      Thread thread = new Thread(() -> work(round), prefix + (i + 1));
      thread.setDaemon(false);
      this.threads.add(thread);
    }
    this.threads.forEach(Thread::start);
  }

  /**
   * Makes an adapter that runs any number of loops on this pool at a rate. Giving it to a loop
   * after the pool has closed throws {@link IllegalStateException}.
   *
   * @param framesPerSecond the rate; its period is rounded up to whole nanoseconds
   * @return the adapter
   * @throws IllegalArgumentException if the rate is not finite and above 0
   */
  public IUpdateAdapter hz(double framesPerSecond) {
    Pace pace = Pace.hz(framesPerSecond, maxLateFrames);
    return target -> connect(target, pace);
  }

  /**
   * Makes an adapter that runs any number of loops on this pool with a period. Giving it to a loop
   * after the pool has closed throws {@link IllegalStateException}.
   *
   * @param period the time from the start of a loop's frame to the start of its next
   * @return the adapter
   * @throws IllegalArgumentException if the period is not above 0
   */
  public IUpdateAdapter every(Duration period) {
    Pace pace = Pace.every(period, maxLateFrames);
    return target -> connect(target, pace);
  }

  /**
   * Closes all the loops on this pool together, goes on supplying frames until their stop work has
   * ended, and then ends the threads. Waits for that as closing a loop does: up to the loops' close
   * timeout, and not at all inside any loop's callback. Closing again does no harm.
   */
  @Override
  public void close() {
    List<PacedLoop> loops = timetable.close();
    forEachTarget(loops, FrameTarget::beginClose);
    loops.forEach(timetable::drainSoon);
    wakeThreads();
    if (threads.contains(Thread.currentThread())) {
      return;
    }
    forEachTarget(loops, FrameTarget::close);
    if (timetable.isEmpty()) {
      awaitThreads();
    }
  }

  private Subscription connect(FrameTarget target, Pace pace) {
    PacedLoop loop = timetable.add(requireNonNull(target, "target"), pace);
    if (pace.drainsBetweenFrames()) {
      Runnable drainSoon =
          () -> {
            timetable.drainSoon(loop);
            wakeThreads();
          };
      target.onWorkQueued(drainSoon);
      // For whatever was queued before the loop came here.
      drainSoon.run();
    }
    wakeThreads();
    return () -> disconnect(loop);
  }

  private void disconnect(PacedLoop loop) {
    if (timetable.remove(loop)) {
      wakeThreads();
    }
  }

  private void work(Round round) {
    while (timetable.next(round)) {
      if (round.loops.length == 0) {
        clock.park(round.idleNanos);
      } else {
        serve(round.loops);
      }
    }
  }

  private void serve(PacedLoop[] loops) {
    long now = clock.nanoTime();
    for (PacedLoop loop : loops) {
      try {
        now = loop.serve(now);
      } catch (RuntimeException | Error e) {
        // Targets promise not to throw, but one that is out of memory may. The rest must run on.
        disconnect(loop);
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, e);
      }
    }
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

  private static void forEachTarget(List<PacedLoop> loops, Consumer<FrameTarget> action) {
    for (PacedLoop loop : loops) {
      FrameTarget target = loop.target();
      if (target != null) {
        action.accept(target);
      }
    }
  }
}

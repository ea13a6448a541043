package io.gameloop.internal.thread;

import io.gameloop.IGameLoop;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * The right to run a loop's code, which one thread has at a time. It is fair, so that frames run
 * back to back cannot shut out a thread that wants to close or inspect the loop.
 */
public final class Hold {
  // A plain array, so that a thread which outlives this library does not keep its classes alive.
  private static final ThreadLocal<@Nullable Object[]> ACTIVE =
      ThreadLocal.withInitial(() -> new Object[1]);

  private final Optional<IGameLoop> loop;
  private volatile ReentrantLock lock = new ReentrantLock(true);

  // Not volatile: a thread can find itself here only if it, or the thread that handed it the turn,
  // wrote that. Other threads read it for diagnosis alone.
  private @Nullable Thread holder;

  private @Nullable Thread cellThread;
  private @Nullable Object[] cell = {};
  private @Nullable Object outer;

  Hold(IGameLoop loop) {
    this.loop = Optional.of(loop);
  }

  /** The loop whose callback this thread is in. */
  @SuppressWarnings("unchecked") // Only this class writes the cell.
  public static Optional<IGameLoop> active() {
    Object active = ACTIVE.get()[0];
    return active == null ? Optional.empty() : (Optional<IGameLoop>) active;
  }

  public boolean isMine() {
    return holder == Thread.currentThread();
  }

  public @Nullable Thread holder() {
    return lock.isLocked() ? holder : null;
  }

  /** Takes the hold if it comes free in time. An interrupt is kept, and does not end the wait. */
  public boolean acquire(long timeoutNanos) {
    ReentrantLock wanted = lock;
    if (wanted.isHeldByCurrentThread()) {
      return false; // This thread has lent its turn to a script.
    }
    if ((wanted.hasQueuedThreads() || !wanted.tryLock()) && !await(wanted, timeoutNanos)) {
      return false;
    }
    Thread me = Thread.currentThread();
    holder = me;
    if (cellThread != me) {
      cellThread = me;
      cell = ACTIVE.get();
    }
    outer = cell[0];
    cell[0] = loop;
    return true;
  }

  private static boolean await(ReentrantLock wanted, long timeoutNanos) {
    long deadline = System.nanoTime() + timeoutNanos;
    boolean interrupted = false;
    try {
      while (true) {
        try {
          return wanted.tryLock(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  public void release() {
    cell[0] = outer;
    outer = null;
    holder = null;
    lock.unlock();
  }

  /** Makes another thread the holder, for a script's turn or after it. */
  public void handTo(Thread thread) {
    holder = thread;
  }

  /** Marks a script's thread as being inside this loop's callback for all its life. */
  public void adoptCurrentThread() {
    ACTIVE.get()[0] = loop;
  }

  /** Takes the hold from a thread that will never run again. False if another caller did. */
  synchronized boolean seizeFrom(Thread gone) {
    if (holder != gone) {
      return false;
    }
    ReentrantLock fresh = new ReentrantLock(true);
    fresh.lock();
    holder = Thread.currentThread();
    cellThread = holder;
    cell = ACTIVE.get();
    outer = cell[0];
    cell[0] = loop;
    lock = fresh;
    return true;
  }
}

package io.gameloop.internal.thread;

import io.gameloop.IGameLoop;
import java.util.Optional;
import java.util.concurrent.locks.AbstractQueuedLongSynchronizer;
import org.jspecify.annotations.Nullable;

/**
 * The right to run a loop's code, which one thread has at a time. It is fair, so that frames run
 * back to back cannot shut out a thread that wants to close or inspect the loop. Unlike a lock it
 * can be lent to a script, and taken from a thread that will never run again.
 */
public final class LoopLock {
  /** Its state is the id of the thread that has it, or 0. Storing a reference would cost more. */
  private static final class Sync extends AbstractQueuedLongSynchronizer {
    private static final long serialVersionUID = 1;

    long owner() {
      return getState();
    }

    boolean pass(long from, long to) {
      return compareAndSetState(from, to);
    }

    @Override
    protected boolean tryAcquire(long thread) {
      return !hasQueuedPredecessors() && compareAndSetState(0, thread);
    }

    @Override
    protected boolean tryRelease(long unused) {
      setState(0);
      return true;
    }
  }

  private final Sync sync = new Sync();
  private final ActiveLoop active;

  // The thread that took it last, and the script that it has lent it to. Others read these two for
  // diagnosis alone.
  private @Nullable Thread taker;
  private @Nullable Thread borrower;

  LoopLock(IGameLoop loop) {
    this.active = new ActiveLoop(loop);
  }

  /** The loop whose callback this thread is in. */
  public static Optional<IGameLoop> active() {
    return ActiveLoop.ofCurrentThread();
  }

  public boolean isMine() {
    return sync.owner() == Thread.currentThread().getId();
  }

  public @Nullable Thread holder() {
    Thread script = borrower;
    return sync.owner() == 0 ? null : script != null ? script : taker;
  }

  /** Takes the lock if it comes free in time. An interrupt is kept, and does not end the wait. */
  public boolean acquire(long timeoutNanos) {
    Thread me = Thread.currentThread();
    if (!sync.tryAcquire(me.getId()) && !await(me, timeoutNanos)) {
      return false;
    }
    taken(me);
    return true;
  }

  private void taken(Thread me) {
    if (taker != me) {
      taker = me;
      active.moveToCurrentThread();
    }
    active.enter();
  }

  private boolean await(Thread me, long timeoutNanos) {
    if (borrower != null && taker == me) {
      return false; // It would be waiting for the script that waits for it.
    }
    long deadline = System.nanoTime() + timeoutNanos;
    boolean interrupted = false;
    try {
      while (true) {
        try {
          return sync.tryAcquireNanos(me.getId(), deadline - System.nanoTime());
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    } finally {
      if (interrupted) {
        me.interrupt();
      }
    }
  }

  public void release() {
    active.leave();
    sync.release(0);
  }

  /** Makes another thread the holder, for a script's turn or after it. */
  public void handTo(Thread thread) {
    borrower = thread == taker ? null : thread;
    sync.pass(sync.owner(), thread.getId());
  }

  /** Marks a script's thread as being inside this loop's callback for all its life. */
  public void adoptCurrentThread() {
    active.enterForGood();
  }

  /** Takes the lock from a thread that will never run again. False if another caller did. */
  boolean seizeFrom(Thread gone) {
    Thread me = Thread.currentThread();
    if (!sync.pass(gone.getId(), me.getId())) {
      return false;
    }
    borrower = null;
    taken(me);
    return true;
  }
}

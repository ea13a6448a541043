package io.gameloop.internal.thread;

import io.gameloop.internal.error.JvmExit;
import io.gameloop.internal.error.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The waiting half of every {@code close()}. It always returns: it runs the listeners itself when
 * the loop thread cannot, and gives up on a thread that is stuck.
 */
public final class CloseWait {
  private static final long POLL_NANOS = 5_000_000;

  /** Lets a running loop reach its own timeout first, and tells a busy thread from a stuck one. */
  private static final long GRACE = 250_000_000;

  private final LoopThread thread;
  private final CompletableFuture<?> closed;
  private final long timeout;
  private final long askedAt;
  private final long start = System.nanoTime();
  private long lastSeenIdle = start;
  private boolean logsStack = true;
  private boolean gaveUp;

  /**
   * Prepares a wait. While a close that an earlier wait gave up on is still pending, this one
   * shares its deadline, so that a stuck loop costs a shutdown one timeout however many owners
   * close it.
   *
   * @param askedAt the {@code System.nanoTime} from which the timeout runs
   */
  public CloseWait(
      LoopThread thread, CompletableFuture<?> closed, long askedAt, long timeoutNanos) {
    CloseWait earlier = thread.timedOutClose;
    this.askedAt = earlier == null || earlier.closed.isDone() ? askedAt : earlier.askedAt;
    this.thread = thread;
    this.closed = closed;
    this.timeout = Math.min(timeoutNanos, Long.MAX_VALUE / 4);
  }

  /** Waits for all the closes at the same time, except inside any loop's callback. */
  public static void awaitAll(List<CloseWait> waits) {
    List<CloseWait> pending = new ArrayList<>(waits);
    pending.removeIf(CloseWait::isOver);
    if (pending.isEmpty() || LoopLock.active().isPresent()) {
      return;
    }
    // News from the first loop ends the parking early. The others are only polled.
    CloseWait first = pending.get(0);
    WaitSet waiters = first.closed instanceof LoopFuture<?> own ? own.waiters() : new WaitSet();
    try (ParkedWait parked = new ParkedWait(waiters, first.thread.workSignal().drainers())) {
      boolean stackLogged = false;
      while (true) {
        for (CloseWait wait : pending) {
          wait.logsStack = !stackLogged;
          wait.gaveUp = !wait.closed.isDone() && !wait.help(wait == first ? parked : null);
          stackLogged |= wait.gaveUp;
        }
        pending.removeIf(CloseWait::isOver);
        if (pending.isEmpty()) {
          return;
        }
        parked.park(POLL_NANOS);
      }
    }
  }

  private boolean isOver() {
    return gaveUp || closed.isDone();
  }

  /** Does what the loop thread cannot. Returns false when it is time to give up. */
  private boolean help(@Nullable ParkedWait parked) {
    long extension = thread.closeExtension;
    long waited = System.nanoTime() - askedAt - extension;
    Thread holder = thread.lock().holder();
    if (holder != null && JvmExit.holds(holder)) {
      thread.takeOverFrom(holder);
      return true;
    }
    boolean drains =
        !thread.hasAdapter()
            || thread.isHostThread()
            || thread.adapterThread() == Thread.currentThread()
            || waited >= timeout + GRACE
            || JvmExit.holds(thread.adapterThread());
    if (parked != null) {
      parked.setDraining(drains);
    }
    if (drains && thread.drainIfIdle()) {
      lastSeenIdle = System.nanoTime();
      // The loop's own timeout runs from when it began to close, which may have been only now.
      return lastSeenIdle - start - extension < 2 * (timeout + 2 * GRACE) || giveUp(null);
    }
    boolean stuck = waited >= timeout + 2 * GRACE && System.nanoTime() - lastSeenIdle >= GRACE;
    return !stuck || giveUp(holder);
  }

  private boolean giveUp(@Nullable Thread stuck) {
    String message = "close() stopped waiting after the timeout of " + Text.duration(timeout);
    thread.timedOutClose = this;
    if (stuck == null) {
      thread.log().warn(message + ".");
    } else if (!logsStack) {
      thread.log().warn(message + ", as thread " + Text.quote(stuck.getName()) + " is still busy.");
    } else {
      thread.log().stuck(message + ", because the loop thread is stuck.", stuck);
    }
    return false;
  }
}

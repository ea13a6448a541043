package io.gameloop.internal.thread;

import io.gameloop.internal.fault.JvmExit;
import io.gameloop.internal.fault.Text;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The waiting half of every {@code close()}. It always returns: it runs the listeners itself when
 * the loop thread cannot, and gives up on a thread that is stuck.
 */
public final class CloseWait {
  private static final long NAP = 5_000_000;

  /** Lets a running loop reach its own timeout first, and tells a busy thread from a stuck one. */
  private static final long GRACE = 250_000_000;

  private final LoopThread thread;
  private final long timeout;
  private final long askedAt;
  private final long start = System.nanoTime();
  private long lastSeenIdle = start;

  private CloseWait(LoopThread thread, long askedAt, long timeoutNanos) {
    this.askedAt = askedAt;
    this.thread = thread;
    this.timeout = Math.min(timeoutNanos, Long.MAX_VALUE / 4);
  }

  /**
   * Waits for a close, except inside any loop's callback.
   *
   * @param askedAt the {@code System.nanoTime} from which the timeout runs
   */
  public static void await(
      LoopThread thread, CompletableFuture<?> closed, long askedAt, long timeoutNanos) {
    if (!closed.isDone() && Hold.active().isEmpty()) {
      new CloseWait(thread, askedAt, timeoutNanos).await(closed);
    }
  }

  private void await(CompletableFuture<?> closed) {
    Sleepers sleepers = closed instanceof LoopFuture<?> own ? own.sleepers() : new Sleepers();
    try (Napper napper = new Napper(sleepers, thread.bell().drainers())) {
      while (!closed.isDone() && help(napper) && !closed.isDone()) {
        napper.nap(NAP);
      }
    }
  }

  /** Does what the loop thread cannot. Returns false when it is time to give up. */
  private boolean help(Napper napper) {
    long waited = System.nanoTime() - askedAt;
    Thread holder = thread.hold().holder();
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
    napper.setDraining(drains);
    if (drains && thread.drainIfIdle()) {
      lastSeenIdle = System.nanoTime();
      // The loop's own timeout runs from when it began to close, which may have been only now.
      return lastSeenIdle - start < 2 * (timeout + 2 * GRACE) || giveUp(null);
    }
    boolean stuck = waited >= timeout + 2 * GRACE && System.nanoTime() - lastSeenIdle >= GRACE;
    return !stuck || giveUp(holder);
  }

  private boolean giveUp(@Nullable Thread stuck) {
    String message = "close() stopped waiting after the timeout of " + Text.duration(timeout);
    if (stuck == null) {
      thread.log().warn(message + ".");
    } else {
      thread.log().stuck(message + ", because the loop thread is stuck.", stuck);
    }
    return false;
  }
}

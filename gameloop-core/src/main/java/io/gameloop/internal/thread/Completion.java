package io.gameloop.internal.thread;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Something that ends once. Each who asks gets a future of their own, so that completing or
 * cancelling it misleads no one else.
 */
public final class Completion {
  private static final int FEW = 8;

  private @Nullable List<LoopFuture<Void>> waiting;
  private int pruneAt = FEW;
  private boolean done;
  private @Nullable Throwable failure;

  /** Completes the future when this ends, or now if it has. Any thread may ask. */
  public CompletableFuture<Void> tell(LoopFuture<Void> future) {
    synchronized (this) {
      if (!done) {
        remember(future);
        return future;
      }
    }
    future.settle(failure);
    return future;
  }

  private void remember(LoopFuture<Void> future) {
    if (waiting == null) {
      waiting = new ArrayList<>(1);
    } else if (waiting.size() >= pruneAt) {
      waiting.removeIf(LoopFuture::isDone);
      pruneAt = Math.max(FEW, 2 * waiting.size());
    }
    waiting.add(future);
  }

  public synchronized boolean isDone() {
    return done;
  }

  public void complete(@Nullable Throwable cause) {
    List<LoopFuture<Void>> futures;
    synchronized (this) {
      if (done) {
        return;
      }
      done = true;
      failure = cause;
      futures = waiting;
      waiting = null;
    }
    if (futures != null) {
      futures.forEach(future -> future.settle(cause));
    }
  }
}

package io.gameloop.internal.thread;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Something that ends once. Each caller gets a future of its own, so that completing or cancelling
 * that future misleads no one else. Any thread may call it.
 *
 * <p>A game may ask in every frame and drop the future. So only the recent futures, and those with
 * dependents, are held strongly. The others are held in batches, each of which lives only as long
 * as someone holds one of its futures.
 */
public final class Completion {
  private static final int FEW = 8;
  private static final int RECENT = 256;

  private @Nullable List<LoopFuture<Void>> held;
  private @Nullable List<WeakReference<List<LoopFuture<Void>>>> batches;
  private int pruneAt = FEW;
  private int pruneBatchesAt = FEW;
  private boolean done;
  private @Nullable Throwable failure;

  /** Completes the future when this ends, or now if it has. */
  public CompletableFuture<Void> tell(LoopFuture<Void> future) {
    synchronized (this) {
      if (!done) {
        hold(future);
        return future;
      }
    }
    future.settle(failure);
    return future;
  }

  private void hold(LoopFuture<Void> future) {
    if (held == null) {
      held = new ArrayList<>(1);
    } else if (held.size() >= pruneAt) {
      held.removeIf(LoopFuture::isDone);
      if (held.size() >= 2 * RECENT) {
        weaken(held.subList(0, held.size() - RECENT));
      }
      pruneAt = Math.max(FEW, 2 * held.size());
    }
    held.add(future);
  }

  /** Moves the futures that nothing depends on into a new batch. */
  private void weaken(List<LoopFuture<Void>> old) {
    List<LoopFuture<Void>> batch = new ArrayList<>();
    Consumer<LoopFuture<?>> holdAgain = future -> holdAgain(batch, future);
    old.removeIf(future -> future.watchIfIdle(holdAgain) && batch.add(future));
    if (batches == null) {
      batches = new ArrayList<>();
    } else if (batches.size() >= pruneBatchesAt) {
      batches.removeIf(reference -> reference.get() == null);
      pruneBatchesAt = Math.max(FEW, 2 * batches.size());
    }
    batches.add(new WeakReference<>(batch));
  }

  private synchronized void holdAgain(List<LoopFuture<Void>> batch, LoopFuture<?> future) {
    int index = batch.indexOf(future);
    if (held != null && index >= 0) {
      held.add(batch.remove(index));
    }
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
      futures = held;
      if (batches != null && futures != null) {
        for (WeakReference<List<LoopFuture<Void>>> reference : batches) {
          List<LoopFuture<Void>> batch = reference.get();
          futures.addAll(batch == null ? List.of() : batch);
        }
      }
      held = null;
      batches = null;
    }
    if (futures != null) {
      futures.forEach(future -> future.settle(cause));
    }
  }
}

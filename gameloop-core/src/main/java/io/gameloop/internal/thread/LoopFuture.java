package io.gameloop.internal.thread;

import io.gameloop.internal.error.Text;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A future of one loop. A plain future lets a thread blocked in {@code join} run its continuations,
 * and would block the loop thread for good. This one waits without touching its continuations, and
 * on the loop thread drains meanwhile. Stages derived from it wait in the same way.
 */
public final class LoopFuture<T extends @Nullable Object> extends CompletableFuture<T> {
  // Only an original future wakes its waiters, so they also poll.
  private static final long MIN_POLL_NANOS = 200_000;
  private static final long MAX_POLL_NANOS = 20_000_000;

  private final LoopThread thread;
  private final String what;
  private final @Nullable Object dependsOn;
  private final LoopFuture<?> origin;
  private final WaitSet waiters;
  private volatile @Nullable Runnable onCancel;
  private volatile @Nullable Consumer<LoopFuture<?>> onDependent;
  private volatile BooleanSupplier due = () -> true;

  LoopFuture(LoopThread thread, String what, @Nullable Object dependsOn) {
    this.thread = thread;
    this.what = what;
    this.dependsOn = dependsOn;
    this.origin = this;
    this.waiters = new WaitSet();
  }

  private LoopFuture(LoopFuture<?> origin) {
    this.thread = origin.thread;
    this.what = origin.what;
    this.dependsOn = origin.dependsOn;
    this.origin = origin;
    this.waiters = origin.waiters;
  }

  public String what() {
    return what;
  }

  WaitSet waiters() {
    return waiters;
  }

  /** What it still depends on within the given loop, if anything. */
  public @Nullable Object dependencyIn(LoopThread loop) {
    return loop == thread && !origin.isDone() && !isDone() ? dependsOn : null;
  }

  /** Sets what {@code cancel} does, on the caller's thread, beyond cancelling. */
  public void onCancel(Runnable action) {
    onCancel = action;
  }

  /** Leaves a long wait unremarked until a condition holds, as that for a game's end must be. */
  public LoopFuture<T> dueOnce(BooleanSupplier condition) {
    due = condition;
    return this;
  }

  /** Completes it with no value, or with a failure. */
  @SuppressWarnings("NullAway") // Called on futures of Void alone.
  public void settle(@Nullable Throwable failure) {
    if (failure == null) {
      complete(null);
    } else {
      completeExceptionally(failure);
    }
  }

  @Override
  public <U extends @Nullable Object> CompletableFuture<U> newIncompleteFuture() {
    Consumer<LoopFuture<?>> watcher = onDependent;
    if (watcher != null) {
      onDependent = null;
      watcher.accept(this);
    }
    return new LoopFuture<>(origin);
  }

  /**
   * Returns whether no stage depends on this future. If so, it holds on to the watcher, and tells
   * it of the first stage that is derived from this one.
   */
  boolean watchIfIdle(Consumer<LoopFuture<?>> watcher) {
    boolean idle = getNumberOfDependents() == 0;
    onDependent = idle ? watcher : null;
    return idle;
  }

  @Override
  public boolean complete(T value) {
    return ended(super.complete(value));
  }

  @Override
  public boolean completeExceptionally(Throwable failure) {
    return ended(super.completeExceptionally(failure));
  }

  @Override
  public boolean cancel(boolean mayInterruptIfRunning) {
    Runnable action = onCancel;
    boolean cancelled = ended(super.cancel(mayInterruptIfRunning));
    if (cancelled && action != null) {
      action.run();
    }
    return cancelled;
  }

  private boolean ended(boolean result) {
    onCancel = null;
    onDependent = null;
    waiters.wakeAll();
    return result;
  }

  @Override
  public T join() {
    await(Long.MAX_VALUE, false);
    return super.join();
  }

  @Override
  public T get() throws InterruptedException, ExecutionException {
    awaitInterruptibly(Long.MAX_VALUE);
    return super.get();
  }

  @Override
  public T get(long timeout, TimeUnit unit)
      throws InterruptedException, ExecutionException, TimeoutException {
    awaitInterruptibly(unit.toNanos(timeout));
    if (!isDone()) {
      throw new TimeoutException("Timed out waiting for " + what);
    }
    return super.get();
  }

  private void awaitInterruptibly(long timeoutNanos) throws InterruptedException {
    await(timeoutNanos, true);
    if (!isDone() && Thread.interrupted()) {
      throw new InterruptedException("Interrupted while waiting for " + what);
    }
  }

  private void await(long timeoutNanos, boolean interruptible) {
    if (isDone()) {
      return;
    }
    if (LoopLock.active().isPresent()) {
      throw new IllegalStateException(
          "Blocking on "
              + what
              + " inside a loop's callback would stop that loop. Use thenRun, or in a listener"
              + " transition.waitFor.");
    }
    long start = System.nanoTime();
    long dueSince = 0;
    boolean warned = false;
    try (ParkedWait parked = new ParkedWait(waiters, thread.workSignal().drainers())) {
      for (long park = MIN_POLL_NANOS; !isDone(); park = Math.min(2 * park, MAX_POLL_NANOS)) {
        parked.setDraining(thread.drainIfLoopThread());
        long waited = System.nanoTime() - start;
        if (isDone() || waited >= timeoutNanos || (interruptible && parked.isInterrupted())) {
          return;
        }
        if (!origin.due.getAsBoolean()) {
          dueSince = waited;
        } else if (!warned && waited - dueSince >= thread.slowWaitNanos()) {
          warned = true;
          warnOfWait();
        }
        parked.park(Math.min(park, timeoutNanos - waited));
      }
    }
  }

  private void warnOfWait() {
    thread
        .log()
        .warn(
            "Thread "
                + Text.quote(Thread.currentThread().getName())
                + " has waited "
                + Text.duration(thread.slowWaitNanos())
                + " for "
                + what
                + ". A listener may be slow, or the loop may need frames, which waiting does not"
                + " supply.");
  }
}

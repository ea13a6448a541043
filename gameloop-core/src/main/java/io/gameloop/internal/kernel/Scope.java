package io.gameloop.internal.kernel;

import static java.util.Objects.requireNonNull;

import io.gameloop.ElementHandle;
import io.gameloop.GameScope;
import io.gameloop.IGameElement;
import io.gameloop.Registration;
import io.gameloop.TimerHandle;
import io.gameloop.coroutine.CoroutineHandle;
import io.gameloop.coroutine.Routine;
import io.gameloop.internal.clock.Nanos;
import io.gameloop.internal.error.Checks;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.lifecycle.Entry;
import io.gameloop.internal.lifecycle.Scopes;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.thread.LoopFuture;
import io.gameloop.internal.thread.LoopQueue;
import io.gameloop.internal.timer.Timer;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The public face of an owner. The loop's own registry and scheduler are those of the root. */
public final class Scope implements GameScope {
  final Kernel kernel;
  final ScopeNode owner;

  Scope(Kernel kernel, ScopeNode owner) {
    this.kernel = kernel;
    this.owner = owner;
  }

  @Override
  public ElementHandle add(IGameElement element) {
    return register(element).add();
  }

  @Override
  public ElementHandle add(IGameElement element, String channel) {
    return register(element).channel(channel).add();
  }

  @Override
  public ElementHandle add(IGameElement element, String channel, int priority) {
    return register(element).channel(channel).priority(priority).add();
  }

  @Override
  public Registration register(IGameElement element) {
    return new ElementRegistration(this, requireNonNull(element, "element"), element.getClass());
  }

  @Override
  public void remove(ElementHandle handle) {
    kernel.lifecycle.roster().remove(requireNonNull(handle, "handle"));
  }

  @Override
  public void remove(IGameElement element) {
    kernel.lifecycle.roster().remove(requireNonNull(element, "element"));
  }

  @Override
  public boolean contains(IGameElement element) {
    Entry entry = kernel.lifecycle.roster().find(requireNonNull(element, "element"));
    return entry != null && entry.owner().isWithin(owner);
  }

  @Override
  public GameScope openScope(String name) {
    return open(name, false);
  }

  Scope open(String name, boolean onHold) {
    requireNonNull(name, "name");
    return new Scope(kernel, kernel.lifecycle.scopes().open(owner, name, onHold));
  }

  @Override
  public TimerHandle once(Duration delay, Runnable action) {
    return once(delay, action, owner.channel());
  }

  @Override
  public TimerHandle once(Duration delay, Runnable action, String channel) {
    return schedule(Nanos.of(Checks.notNegative(delay, "delay")), 0, action, channel);
  }

  @Override
  public TimerHandle every(Duration interval, Runnable action) {
    return every(interval, action, owner.channel());
  }

  @Override
  public TimerHandle every(Duration interval, Runnable action, String channel) {
    long nanos = Nanos.of(Checks.positive(interval, "interval"));
    return schedule(nanos, nanos, action, channel);
  }

  private Timer schedule(long delay, long interval, Runnable action, String channel) {
    Timer timer = new Timer(kernel.scheduler, owner, interval, requireNonNull(action, "action"));
    Checks.channel(channel);
    kernel.lifecycle.scopes().checkOpen(owner);
    if (kernel.thread.isInside()) {
      timer.start(channel, delay);
    } else if (kernel.thread.beginCall()) {
      try {
        timer.start(channel, delay);
      } finally {
        kernel.thread.endCall();
      }
    } else if (!kernel.thread.queue(() -> timer.start(channel, delay))) {
      throw Scopes.closed(kernel.root.owner);
    }
    return timer;
  }

  @Override
  public CoroutineHandle startCoroutine(Routine routine) {
    return startCoroutine(routine, owner.channel());
  }

  @Override
  public CoroutineHandle startCoroutine(Routine routine, String channel) {
    requireNonNull(routine, "routine");
    Checks.channel(channel);
    kernel.lifecycle.scopes().checkOpen(owner);
    CoroutineHandle handle = kernel.coroutines.start(routine, owner, channel);
    if (handle == null) {
      throw Scopes.closed(kernel.root.owner);
    }
    return handle;
  }

  @Override
  public void cancel(TimerHandle handle) {
    if (requireNonNull(handle, "handle") instanceof Timer timer
        && timer.belongsTo(kernel.scheduler)) {
      if (kernel.thread.isInside()) {
        timer.cancel();
      } else if (kernel.thread.beginCall()) {
        try {
          timer.cancel();
        } finally {
          kernel.thread.endCall();
        }
      } else {
        kernel.thread.queue(timer::cancel);
        timer.withdraw();
      }
    }
  }

  @Override
  public void cancelAll() {
    kernel.thread.submit(owner::cancelScheduled);
  }

  @Override
  public int getScheduledCount() {
    return owner.scheduledCount();
  }

  @Override
  public void execute(Runnable task) {
    requireNonNull(task, "task");
    queueTask(LoopQueue.Kind.TASK, isRoot() ? task : new QueueRunner.ScopedTask(owner, task));
  }

  @Override
  public <T extends @Nullable Object> CompletableFuture<T> call(Callable<T> task) {
    requireNonNull(task, "task");
    LoopFuture<T> future = kernel.thread.newFuture("call()");
    Runnable call = () -> complete(future, task);
    boolean sealed = kernel.thread.inbox().isSealed() && !kernel.thread.isInside();
    boolean ran = !sealed && !owner.isClosed() && kernel.thread.runInPlace(call);
    if (!ran && !queueTask(LoopQueue.Kind.DEFERRED_TASK, call)) {
      future.cancel(false);
    }
    return future;
  }

  private <T extends @Nullable Object> void complete(LoopFuture<T> future, Callable<T> task) {
    try {
      if (owner.isClosed()) {
        future.cancel(false);
      } else if (!future.isCancelled()) {
        future.complete(task.call());
      }
    } catch (Throwable failure) {
      future.completeExceptionally(failure);
      if (failure instanceof OutOfMemoryError) {
        kernel.errors.report(ErrorSource.of(task), "task", failure);
      }
    }
  }

  /** Returns false if the task is dropped, as this scope is closed or about to be. */
  private boolean queueTask(LoopQueue.Kind kind, Object task) {
    LoopQueue inbox = kernel.thread.inbox();
    if (!owner.isClosed() && inbox.offer(kind, task)) {
      return true;
    }
    if (!isRoot() && (owner.isClosed() || inbox.isSealed())) {
      return false;
    }
    throw inbox.refusal(kind);
  }

  private boolean isRoot() {
    return owner.parent() == null;
  }

  @Override
  public CompletableFuture<Void> whenReady() {
    return kernel.lifecycle.scopes().whenReady(owner);
  }

  @Override
  public void setEnabled(boolean enabled) {
    kernel.thread.submit(() -> owner.setEnabled(enabled));
  }

  /** A resource that comes too late is closed, so that it is not lost. */
  @Override
  public <T extends AutoCloseable> T own(T resource) {
    requireNonNull(resource, "resource");
    if (!owner.isClosed() && kernel.thread.signal(() -> owner.own(resource, kernel.errors))) {
      return resource;
    }
    IllegalStateException refusal = Scopes.closed(owner);
    try {
      resource.close();
    } catch (Exception failure) {
      refusal.addSuppressed(failure);
    }
    throw refusal;
  }

  @Override
  public boolean isClosed() {
    return owner.isClosed();
  }

  @Override
  public CompletableFuture<Void> closeAsync() {
    if (!owner.isClosed()) {
      kernel.thread.signalClose(
          () -> kernel.lifecycle.scopes().close(owner), kernel.settings.closeTimeoutNanos());
    }
    return owner.finished().tell(kernel.thread.newFuture("closeAsync() of a scope"));
  }

  @Override
  public void close() {
    kernel.awaitClose(closeAsync());
  }

  @Override
  public String toString() {
    return owner.toString();
  }
}

package io.gameloop.internal.kernel;

import static java.util.Objects.requireNonNull;

import io.gameloop.ElementHandle;
import io.gameloop.GameScope;
import io.gameloop.IGameLoop;
import io.gameloop.IGameRegistry;
import io.gameloop.Subscription;
import io.gameloop.Transition;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.lifecycle.Lane;
import io.gameloop.internal.lifecycle.ListenerCalls;
import io.gameloop.internal.thread.CloseWait;
import io.gameloop.internal.thread.LoopQueue;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the engine and the starter need of a loop beyond its public API. */
public final class LoopInternals {
  private static volatile Function<IGameRegistry, @Nullable Kernel> kernels = registry -> null;

  private final Kernel kernel;
  private final Map<Class<?>, Object> attachments = new HashMap<>(0);

  LoopInternals(Kernel kernel) {
    this.kernel = kernel;
  }

  /** Lets the runtime package, which this one may not use, say how to see inside its loops. */
  public static void findKernelsWith(Function<IGameRegistry, @Nullable Kernel> finder) {
    kernels = finder;
  }

  public static LoopInternals of(IGameRegistry loopOrScope) {
    return scopeOf(loopOrScope).kernel.internals;
  }

  private static Scope scopeOf(IGameRegistry registry) {
    if (requireNonNull(registry, "registry") instanceof Scope scope) {
      return scope;
    }
    Kernel kernel = kernels.apply(registry);
    if (kernel == null) {
      throw new IllegalArgumentException(
          registry.getClass().getName() + " is neither a GameLoop nor one of its scopes");
    }
    return kernel.root;
  }

  public IGameLoop loop() {
    return kernel.loop;
  }

  /** The loop's one value of a type, which is made on first use. For any thread. */
  public synchronized <T> T attachment(Class<T> key, Supplier<T> create) {
    Object value = attachments.get(key);
    if (value == null) {
      value = create.get();
      attachments.put(key, value);
    }
    return key.cast(value);
  }

  public synchronized <T> Optional<T> findAttachment(Class<T> key) {
    return Optional.ofNullable(key.cast(attachments.get(key)));
  }

  public Lane newStartUpLane(IGameRegistry started) {
    return Lane.ofStartUp(scopeOf(started).owner);
  }

  /** A future with the loop's rules for waiting. A long wait is warned of by that name. */
  public CompletableFuture<Void> newFuture(String what, Lane lane) {
    return kernel.thread.newFuture(what, lane);
  }

  /** Runs a call in place or queues it, whatever the capacity. Once closed, on this thread. */
  public void submit(Runnable call) {
    if (!kernel.thread.signal(call)) {
      call.run();
    }
  }

  /** Queues a call even on the loop thread, whatever the capacity. Once closed, drops it. */
  public void nextFrame(Runnable call) {
    kernel.thread.inbox().offer(LoopQueue.Kind.SIGNAL, call);
  }

  /** On the loop thread: runs some work when the current pass or listener has ended. */
  public void afterPass(Runnable work) {
    kernel.lifecycle.afterPass(work);
  }

  /** On the loop thread: see {@link ListenerCalls#call}. */
  public Subscription callListener(
      Lane lane,
      Object source,
      String callback,
      Supplier<GameScope> scope,
      Consumer<Transition> listener,
      Consumer<@Nullable Throwable> done) {
    return kernel.lifecycle.calls().call(lane, source.getClass(), callback, scope, listener, done);
  }

  /** Runs something on the loop thread before the first stop listener of a close; now, if late. */
  public void onClosing(Runnable action) {
    kernel.lifecycle.shutdown().onClosing(action);
  }

  /** Runs something on the loop thread after the last destroy listener; now, if late. */
  public void onDestroyed(Runnable action) {
    kernel.lifecycle.shutdown().onDestroyed(action);
  }

  /** Whether a close has been asked for. For any thread. */
  public boolean isClosing() {
    return kernel.lifecycle.shutdown().isAsked();
  }

  public void report(Object source, String callback, Throwable cause) {
    kernel.errors.reportWithoutThrowing(ErrorSource.of(source), callback, cause);
  }

  public void warn(String message) {
    kernel.errors.log().warn(message);
  }

  /** The waiting half of every {@code close()}. */
  public void awaitClose(CompletableFuture<?> closed) {
    kernel.awaitClose(closed);
  }

  /** Prepares the wait for a close that has just been asked for, to run together with others. */
  public CloseWait newCloseWait(CompletableFuture<?> closed) {
    return kernel.newCloseWait(closed, System.nanoTime());
  }

  /** Opens a scope whose elements and timers take no part until it is {@link #release}d. */
  public GameScope openHeldScope(IGameRegistry parent, String name) {
    return scopeOf(parent).open(name, true);
  }

  /** On the loop thread. */
  public void release(GameScope held) {
    kernel.lifecycle.scopes().release(scopeOf(held).owner);
  }

  /** Completes once a scope has closed and its elements have left, before its parent's does. */
  public CompletableFuture<Void> whenClosed(GameScope scope) {
    return scopeOf(scope).owner.finished().tell(kernel.thread.newFuture("the close of a scope"));
  }

  public boolean isWithin(GameScope scope, GameScope ancestor) {
    return scopeOf(scope).owner.isWithin(scopeOf(ancestor).owner);
  }

  /** On the loop thread: adds a container's system, as {@link Supply} describes. */
  public ElementHandle addSupplied(IGameRegistry registry, Supply supply) {
    return supply.addTo(scopeOf(registry));
  }
}

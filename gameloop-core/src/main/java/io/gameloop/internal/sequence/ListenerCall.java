package io.gameloop.internal.sequence;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameScope;
import io.gameloop.Subscription;
import io.gameloop.Transition;
import io.gameloop.coroutine.Routine;
import io.gameloop.diagnostics.TimedCall;
import io.gameloop.internal.coroutine.Coroutine;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.monitor.Profiler;
import io.gameloop.internal.thread.LoopFuture;
import io.gameloop.internal.thread.StageListener;
import io.gameloop.tools.ExternalCoroutine;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One call of one listener, which lasts until the work that the listener gives to {@code waitFor}
 * is done. As a step, it calls the listener when it first advances, and then waits.
 */
public final class ListenerCall implements Transition, Step, DeadlockDetector.Waiter {
  /**
   * The listener to call.
   *
   * @param type its class, for messages
   * @param callback the name of its method
   * @param scope supplies {@link Transition#scope}, on any thread
   */
  public record Target(
      Class<?> type, String callback, Supplier<GameScope> scope, Consumer<Transition> method) {}

  private final ListenerCalls shared;
  private final Target target;
  private final Activity activity;
  private final Consumer<@Nullable Throwable> done;
  private boolean waitsAfterFailure;
  private boolean called;
  private final List<Coroutine> routines = new ArrayList<>(0);

  // Guarded by this, since slow work may hand over more work from its own thread.
  private int unfinished;
  private boolean over;
  private @Nullable StageListener watch;

  private boolean noted;
  private volatile boolean cancelled;
  private boolean returned;
  private @Nullable Throwable failure;
  private @Nullable Subscription wait;

  /**
   * @param done is told the failure or null when the listener and its work are done, unless the
   *     wait is given up first; the failure has not been reported
   */
  public ListenerCall(
      ListenerCalls shared, Target target, Activity activity, Consumer<@Nullable Throwable> done) {
    this.shared = shared;
    this.target = target;
    this.activity = activity;
    this.done = done;
  }

  /** Waits for the rest of the work even after some has failed, as a listener's saves need. */
  public void waitAfterFailure() {
    waitsAfterFailure = true;
  }

  @Override
  public boolean advance() {
    if (called) {
      return false;
    }
    called = true;
    shared.runThen(this::callListener, this::returned);
    return true;
  }

  private void callListener() {
    int depth = shared.profiler.begin();
    try {
      target.method().accept(this);
    } catch (Throwable thrown) {
      finishIfDone(thrown, 0);
    }
    if (depth != Profiler.OFF) {
      shared.profiler.end(depth, TimedCall.Kind.LISTENER, target.type(), target.callback(), null);
    }
  }

  @Override
  public synchronized boolean isWaiting() {
    return called && !over;
  }

  @Override
  public @Nullable String awaitedListener() {
    return isWaiting() ? toString() : null;
  }

  private void returned() {
    returned = true;
    if (!finishIfDone(null, 0) && !cancelled) {
      wait = shared.beginWait(toString());
    }
  }

  @Override
  public void waitFor(CompletionStage<?> work) {
    requireNonNull(work, "work");
    if (work instanceof LoopFuture<?> own) {
      shared.deadlocks.check(this, own);
    }
    StageListener watching = addStage(work);
    if (watching != null && shared.thread.isInside()) {
      watching.watch(work, shared.countWork());
    } else if (watching != null) {
      watching.watch(work);
    }
  }

  @Override
  public Activity activity() {
    return activity;
  }

  private synchronized @Nullable StageListener addStage(CompletionStage<?> work) {
    if (addWork()) {
      noted |= work instanceof LoopFuture<?> own && shared.deadlocks.note(this, own);
      if (watch == null) {
        watch = new StageListener(shared.thread, thrown -> finishIfDone(thrown, 1));
      }
    }
    return watch;
  }

  @Override
  public void waitFor(Routine routine) {
    requireNonNull(routine, "routine");
    if (addWork()) {
      shared.thread.signal(StageListener.OTHER_WORK, () -> start(routine));
    }
  }

  private void start(Routine routine) {
    if (!cancelled) {
      Coroutine coroutine = shared.coroutines.onFrameTime(routine, t -> finishIfDone(t, 1));
      routines.add(coroutine);
      coroutine.startOnFrameTime();
    }
  }

  /** Starts a coroutine that is not waited for, and is stopped when this call is over. */
  public ExternalCoroutine startExternal(@Nullable String name, Class<?> code, Runnable onStop) {
    return shared.coroutines.startExternal(this::adopt, name, code, onStop);
  }

  private void adopt(Coroutine coroutine) {
    if (isWaiting()) {
      routines.add(coroutine);
      coroutine.startOnFrameTime();
    } else {
      coroutine.end();
    }
  }

  private synchronized boolean addWork() {
    if (over && !cancelled) {
      throw new IllegalStateException(
          "The transition has moved on from " + this + ". Call waitFor inside the listener.");
    }
    unfinished += over ? 0 : 1;
    return !over;
  }

  private boolean finishIfDone(@Nullable Throwable thrown, int ended) {
    synchronized (this) {
      if (over) {
        return false;
      }
      unfinished -= ended;
      remember(thrown);
      over = returned && (unfinished == 0 || (failure != null && !waitsAfterFailure));
      if (!over) {
        return false;
      }
      cancelled = unfinished > 0;
    }
    cleanUp();
    done.accept(failure);
    return true;
  }

  private void remember(@Nullable Throwable thrown) {
    Throwable cause = thrown == null ? null : ErrorReporter.unwrap(thrown);
    if (failure == null) {
      failure = cause;
    } else if (cause != null && cause != failure) {
      failure.addSuppressed(cause);
    }
  }

  @Override
  public void stopWaiting() {
    synchronized (this) {
      if (over) {
        return;
      }
      over = true;
      cancelled = true;
    }
    cleanUp();
  }

  /** Returns what has failed so far, in a call that still waits for the rest of its work. */
  public @Nullable Throwable failure() {
    return failure;
  }

  private void cleanUp() {
    if (watch != null) {
      watch.close();
    }
    if (noted) {
      shared.deadlocks.forget(this);
    }
    if (wait != null) {
      wait.close();
    }
    routines.forEach(Coroutine::end);
  }

  @Override
  public boolean isCancelled() {
    return cancelled;
  }

  @Override
  public GameScope scope() {
    return target.scope().get();
  }

  @Override
  public String toString() {
    return target.type().getName() + "." + target.callback();
  }
}

package io.gameloop.internal.lifecycle;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameScope;
import io.gameloop.Subscription;
import io.gameloop.Transition;
import io.gameloop.coroutine.Routine;
import io.gameloop.internal.coroutine.Coroutine;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.thread.LoopFuture;
import io.gameloop.internal.thread.StageListener;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One call of one listener, which lasts until the work that it hands over is done. */
final class ListenerCall implements Transition {
  private final ListenerCalls shared;
  private final Class<?> type;
  private final String callback;
  private final Supplier<GameScope> scope;
  private final Caller caller;
  private final boolean patient;
  private final Consumer<@Nullable Throwable> done;
  private final List<Coroutine> routines = new ArrayList<>(0);

  // Guarded by this, since slow work may hand over more work from its own thread.
  private int unfinished;
  private boolean over;
  private @Nullable StageListener watch;

  private boolean noted;
  private volatile boolean cancelled;
  private boolean returned;
  private @Nullable Throwable failure;
  private @Nullable Subscription warning;

  /**
   * @param patient whether the rest of its work is awaited after some has failed, as saves must be
   */
  ListenerCall(
      ListenerCalls shared,
      Class<?> type,
      String callback,
      Supplier<GameScope> scope,
      Caller caller,
      boolean patient,
      Consumer<@Nullable Throwable> done) {
    this.shared = shared;
    this.type = type;
    this.callback = callback;
    this.scope = scope;
    this.caller = caller;
    this.patient = patient;
    this.done = done;
  }

  void run(Consumer<Transition> listener) {
    shared.runThen(
        () -> {
          try {
            listener.accept(this);
          } catch (Throwable thrown) {
            finishIfDone(thrown, 0);
          }
        },
        this::returned);
  }

  private void returned() {
    returned = true;
    if (!finishIfDone(null, 0) && !cancelled) {
      warning = shared.beginWait(this);
    }
  }

  @Override
  public void waitFor(CompletionStage<?> work) {
    requireNonNull(work, "work");
    if (work instanceof LoopFuture<?> own) {
      shared.deadlocks.check(this, own);
    }
    StageListener watching = addStage(work);
    if (watching != null) {
      watching.watch(work);
    }
  }

  boolean holdsUp(Object dependency) {
    return caller.holdsUp(dependency);
  }

  boolean isInLane() {
    return caller instanceof Lane;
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
      shared.thread.signal(() -> start(routine));
    }
  }

  private void start(Routine routine) {
    if (!cancelled) {
      Coroutine coroutine = shared.coroutines.onFrameTime(routine, t -> finishIfDone(t, 1));
      routines.add(coroutine);
      coroutine.startOnFrameTime();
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
      over = returned && (unfinished == 0 || (failure != null && !patient));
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

  /** Stops waiting. {@code done} is not called. */
  void giveUp() {
    synchronized (this) {
      if (over) {
        return;
      }
      over = true;
      cancelled = true;
    }
    cleanUp();
  }

  /** What has failed so far, in a call that is still waiting for the rest of its work. */
  @Nullable Throwable failure() {
    return failure;
  }

  String callback() {
    return callback;
  }

  private void cleanUp() {
    if (watch != null) {
      watch.close();
    }
    if (noted) {
      shared.deadlocks.forget(this);
    }
    if (warning != null) {
      warning.close();
      shared.endWait();
    }
    routines.forEach(Coroutine::cancel);
  }

  @Override
  public boolean isCancelled() {
    return cancelled;
  }

  @Override
  public GameScope scope() {
    return scope.get();
  }

  @Override
  public String toString() {
    return type.getName() + "." + callback;
  }
}

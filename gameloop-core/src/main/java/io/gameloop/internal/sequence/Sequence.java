package io.gameloop.internal.sequence;

import io.gameloop.internal.error.ErrorReporter;
import java.util.ArrayDeque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A list of steps that run in order on the loop thread. A step may append more. The owner of a
 * sequence calls {@link #advance} until it waits or ends, and again after each {@link #wake}.
 */
public class Sequence implements Step {
  private final ArrayDeque<Step> steps = new ArrayDeque<>(0);
  private final Runnable wake;
  private @Nullable Step current;
  private boolean hurried;
  private @Nullable Throwable failure;

  /**
   * @param wake tells the owner that a wait has ended
   */
  public Sequence(Runnable wake) {
    this.wake = wake;
  }

  /** Appends a step. */
  public final Sequence then(Step step) {
    steps.add(step);
    return this;
  }

  /** Appends an action that takes no time. */
  public final Sequence thenRun(Runnable action) {
    return then(new Action(action));
  }

  /** Appends a wait for a condition, which only the loop's own work may bring about. */
  public final Sequence thenAwait(BooleanSupplier condition) {
    return then(
        new Step() {
          @Override
          public boolean isWaiting() {
            return !condition.getAsBoolean();
          }

          @Override
          public boolean advance() {
            return false;
          }
        });
  }

  /**
   * Appends the start of some work whose future completes on the loop thread, and a wait for it. If
   * the work fails, the sequence is aborted.
   */
  public final Sequence thenAwaitFuture(Supplier<CompletableFuture<?>> work) {
    boolean[] done = {false};
    BiConsumer<@Nullable Object, @Nullable Throwable> ended =
        (result, thrown) -> {
          done[0] = true;
          if (thrown != null) {
            abort(ErrorReporter.unwrap(thrown));
          }
          wake();
        };
    return thenRun(() -> work.get().whenComplete(ended)).thenAwait(() -> done[0]);
  }

  @Override
  public final boolean advance() {
    if (current == null) {
      current = steps.poll();
      return current != null;
    }
    Step step = current;
    if (!step.advance() && current == step) {
      current = null;
    } else if (hurried) {
      step.stopWaiting();
    }
    return true;
  }

  @Override
  public final boolean isWaiting() {
    return current != null && current.isWaiting();
  }

  @Override
  public final void stopWaiting() {
    if (current != null) {
      current.stopWaiting();
    }
  }

  @Override
  public final @Nullable String awaitedListener() {
    return current == null ? null : current.awaitedListener();
  }

  /** Goes on with every step, but from now on waits for no listener's work. */
  public final void hurry() {
    hurried = true;
    stopWaiting();
  }

  /** Fails the sequence, and drops the current step and all later ones. More may be appended. */
  public final void abort(Throwable cause) {
    Step dropped = current;
    current = null;
    abortAfterCurrentStep(cause);
    if (dropped != null) {
      dropped.stopWaiting();
    }
  }

  /** The same as {@link #abort}, except that the current step runs to its end. */
  protected final void abortAfterCurrentStep(Throwable cause) {
    steps.clear();
    failure = cause;
    wake();
  }

  /** Lets the sequence go on, but end with this failure unless it has an earlier one. */
  protected final void failAtEnd(Throwable cause) {
    if (failure == null) {
      failure = cause;
    }
  }

  /** Returns what it has failed with so far, or null. */
  public final @Nullable Throwable failure() {
    return failure;
  }

  /** Tells the owner that a step has stopped waiting. */
  public final void wake() {
    wake.run();
  }

  /** Called by its queue when its future has been cancelled while it runs. */
  protected void onCancel(CancellationException cause) {}

  /** Called by its queue when the loop begins to close while it runs. */
  protected void onClose(CancellationException cause) {
    abort(cause);
  }

  /** Called by its queue after the last step, and before its future completes. */
  protected void onEnd() {}

  /** Counts as done before it runs, so that one which calls {@code System.exit} is not repeated. */
  private static final class Action implements Step {
    private @Nullable Runnable action;

    Action(Runnable action) {
      this.action = action;
    }

    @Override
    public boolean advance() {
      Runnable once = action;
      action = null;
      if (once != null) {
        once.run();
      }
      return false;
    }
  }
}

package io.gameloop.engine;

import io.gameloop.Subscription;
import io.gameloop.internal.error.ErrorReporter;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs steps, some of them slow, in order on the loop thread, up to the first failure. Steps that
 * finish at once use no stack, and a step may append more.
 */
final class StepSequence {
  /** Work that may finish later. */
  interface Step {
    /**
     * Begins the work.
     *
     * @param done to be called once, on the loop thread, with the failure or null
     * @return gives up the wait when closed
     */
    Subscription begin(Consumer<@Nullable Throwable> done);
  }

  private static final Subscription NO_WAIT = () -> {};

  private final Queue<Step> steps = new ArrayDeque<>();
  private final BooleanSupplier cancelled;
  private final Consumer<@Nullable Throwable> whenEnded;
  private Subscription wait = NO_WAIT;
  private @Nullable Throwable failure;
  private boolean waiting;
  private boolean running;
  private boolean ended;

  /**
   * Makes an empty sequence.
   *
   * @param cancelled asked before each step, and after the last
   * @param whenEnded told once: null, the failure, or a {@link CancellationException}
   */
  StepSequence(BooleanSupplier cancelled, Consumer<@Nullable Throwable> whenEnded) {
    this.cancelled = cancelled;
    this.whenEnded = whenEnded;
  }

  /** Completes a future with what a sequence ended with. */
  static void settle(CompletableFuture<Void> future, @Nullable Throwable failure) {
    if (failure == null) {
      future.complete(null);
    } else {
      future.completeExceptionally(failure);
    }
  }

  StepSequence then(Runnable action) {
    return thenStep(
        done -> {
          action.run();
          done.accept(null);
          return NO_WAIT;
        });
  }

  /** Appends a wait for a future that completes on the loop thread. */
  StepSequence thenAwait(Supplier<CompletableFuture<?>> work) {
    return thenStep(
        done -> {
          work.get()
              .whenComplete(
                  (result, thrown) ->
                      done.accept(thrown == null ? null : ErrorReporter.unwrap(thrown)));
          return NO_WAIT;
        });
  }

  StepSequence thenStep(Step step) {
    steps.add(step);
    return this;
  }

  void run() {
    running = true;
    while (!ended && !waiting) {
      if (failure != null) {
        end(failure);
      } else if (cancelled.getAsBoolean()) {
        cancel();
      } else if (steps.isEmpty()) {
        end(null);
      } else {
        begin(steps.remove());
      }
    }
    running = false;
  }

  /** Gives up the current wait and runs no further step. */
  void cancel() {
    if (!ended) {
      wait.close();
      end(new CancellationException("Cancelled, because the game or the level was closed."));
    }
  }

  /** If the current step has a wait to give up, gives it up and lets the caller append steps. */
  void divert(Consumer<StepSequence> instead) {
    if (!ended && wait != NO_WAIT) {
      wait.close();
      instead.accept(this);
      stepDone(null);
    }
  }

  private void begin(Step step) {
    waiting = true;
    try {
      Subscription begun = step.begin(this::stepDone);
      if (ended) {
        begun.close(); // The step itself caused the cancellation.
      } else if (waiting) {
        wait = begun;
      }
    } catch (Throwable thrown) {
      stepDone(thrown);
    }
  }

  private void stepDone(@Nullable Throwable stepFailure) {
    failure = stepFailure;
    waiting = false;
    wait = NO_WAIT;
    if (!running) {
      run();
    }
  }

  private void end(@Nullable Throwable outcome) {
    ended = true;
    steps.clear();
    whenEnded.accept(outcome);
  }
}

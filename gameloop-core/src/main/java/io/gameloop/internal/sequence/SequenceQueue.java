package io.gameloop.internal.sequence;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopException;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.thread.LoopFuture;
import io.gameloop.internal.thread.LoopThread;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs sequences one at a time, in the order in which they were submitted. A loop has one queue for
 * the game's transitions and one for scene changes. Any thread may {@link #submit}.
 */
public final class SequenceQueue {
  /** Listeners that keep asking for more would otherwise never let a frame end. */
  public static final int LONGEST_CHAIN = 10_000;

  private final LoopThread thread;
  private final DeferredWork deferred;
  private final ErrorReporter errors;
  private final Activity activity;
  private final String what;
  private final ArrayDeque<Request> queue = new ArrayDeque<>(0);
  private @Nullable Request request;
  private @Nullable Sequence running;
  private long round;
  private int chained;
  private boolean waitingForFrame;
  private boolean closed;
  private long accepted;

  /**
   * @param activity what the futures of this queue depend on
   * @param what the name of one sequence in reports, such as "transition"
   */
  public SequenceQueue(
      LoopThread thread,
      DeferredWork deferred,
      ErrorReporter errors,
      Activity activity,
      String what) {
    this.thread = thread;
    this.deferred = deferred;
    this.errors = errors;
    this.activity = activity;
    this.what = what;
  }

  /**
   * Queues a sequence.
   *
   * @param name names it in logs and tools
   * @param label describes it to a {@code Journal}
   * @param plan makes the sequence when its turn comes, on the loop thread
   * @return completes with the sequence; cancelling it withdraws one that has not begun
   */
  public CompletableFuture<Void> submit(String name, Object label, Supplier<Sequence> plan) {
    Request submitted = new Request(thread.newFuture(name, activity), plan);
    submitted.future.onCancel(submitted::withdraw);
    if (!thread.submit(label, submitted)) {
      submitted.future.settle(null);
    }
    return submitted.future;
  }

  /** Cancels the queued sequences and all later ones, and tells the running one of the close. */
  public void close() {
    closed = true;
    waitingForFrame = false;
    chained = 0;
    List<Request> cancelled = new ArrayList<>(queue);
    queue.clear();
    if (running != null) {
      running.onClose(requireNonNull(request).cancelledByClose());
    }
    cancelled.forEach(Request::cancelForClose);
    deferred.markPending();
  }

  /** Queues one more sequence on a queue that is closed. */
  public void submitLast(String name, Supplier<Sequence> plan) {
    queue.add(new Request(thread.newFuture(name), plan));
  }

  /** Does the next piece of work, and returns whether there was any. */
  public boolean advance() {
    Sequence sequence = running;
    if (sequence == null) {
      return beginNext();
    }
    if (sequence.isWaiting()) {
      return false;
    }
    if (!sequence.advance()) {
      LoopFuture<Void> future = requireNonNull(request).future;
      running = null;
      request = null;
      sequence.onEnd();
      future.settle(sequence.failure());
    }
    return true;
  }

  private boolean beginNext() {
    Request next = queue.peek();
    if (next == null || waitingForFrame) {
      return false;
    }
    if (round != deferred.round()) {
      round = deferred.round();
      chained = 0;
    }
    if (chained++ == LONGEST_CHAIN) {
      waitForFrame(next);
      return true;
    }
    queue.poll();
    if (!next.withdrawn) {
      request = next;
      running = next.plan.get();
    }
    return true;
  }

  private void waitForFrame(Request next) {
    waitingForFrame = true;
    deferred.nextFrame(() -> waitingForFrame = false);
    errors.report(
        new ErrorSource(next.future, next.name(), null),
        what,
        new GameLoopException(
            "Over "
                + LONGEST_CHAIN
                + " "
                + what
                + "s ran without a frame between them, so their callbacks are probably asking for"
                + " one another. The rest wait for the next frame."));
  }

  /** Makes the running sequence, if there is one, stop waiting for listeners' work. */
  public void hurry() {
    if (running != null) {
      running.hurry();
    }
  }

  /** Returns the number of sequences that have entered the queue so far. */
  public long accepted() {
    return accepted;
  }

  public boolean isIdle() {
    return running == null && queue.isEmpty();
  }

  public boolean isRunning() {
    return running != null;
  }

  public @Nullable String runningName() {
    return request == null ? null : request.name();
  }

  public @Nullable String awaitedListener() {
    return running == null ? null : running.awaitedListener();
  }

  public List<String> queuedNames() {
    List<String> names = new ArrayList<>();
    for (Request waiting : queue) {
      if (!waiting.withdrawn) {
        names.add(waiting.name());
      }
    }
    return List.copyOf(names);
  }

  /** A sequence that has been asked for. It is small, since a stalled loop may queue a million. */
  private final class Request implements Runnable {
    final LoopFuture<Void> future;
    final Supplier<Sequence> plan;

    /** Set at once by a cancellation on any thread, so that the sequence does not begin. */
    volatile boolean withdrawn;

    Request(LoopFuture<Void> future, Supplier<Sequence> plan) {
      this.future = future;
      this.plan = plan;
    }

    String name() {
      return future.what();
    }

    /** Enters the queue, on the loop thread. */
    @Override
    public void run() {
      if (closed) {
        cancelForClose();
      } else {
        queue.add(this);
        accepted++;
        deferred.markPending();
      }
    }

    void withdraw() {
      withdrawn = true;
      thread.signal(
          "an outside cancellation of " + name(), () -> deferred.afterPass(this::cancelIfRunning));
    }

    private void cancelIfRunning() {
      if (request == this) {
        requireNonNull(running).onCancel(new CancellationException(name() + " was cancelled"));
      }
    }

    void cancelForClose() {
      future.settle(cancelledByClose());
    }

    CancellationException cancelledByClose() {
      return new CancellationException(name() + " was cancelled, because the loop is closing");
    }
  }
}

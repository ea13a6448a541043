package io.gameloop.internal.lifecycle;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopException;
import io.gameloop.GameState;
import io.gameloop.PauseReason;
import io.gameloop.Subscription;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.thread.LoopFuture;
import java.util.ArrayDeque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs the game's transitions one at a time, in the order asked. Any thread may ask. */
public final class Transitions {
  /** Listeners that keep asking for more would otherwise never let a frame end. */
  static final int LONGEST_CHAIN = 10_000;

  private final Lifecycle loop;
  private final ArrayDeque<Request> queue = new ArrayDeque<>(1);
  private @Nullable Run running;
  private @Nullable Subscription recording;
  private int chained;
  private boolean waitingForFrame;

  Transitions(Lifecycle loop) {
    this.loop = loop;
  }

  public CompletableFuture<Void> initialize() {
    return ask("initializeAsync()", run -> Plans.initialize(loop, run));
  }

  public CompletableFuture<Void> start() {
    return ask("startAsync()", run -> Plans.start(loop, run));
  }

  public CompletableFuture<Void> stop() {
    return ask("stopAsync()", run -> Plans.stop(loop, run));
  }

  public CompletableFuture<Void> restart() {
    return ask("restartAsync()", run -> Plans.restart(loop, run));
  }

  public CompletableFuture<Void> pause(PauseReason reason) {
    return ask("pauseFor(" + reason.name() + ")", run -> Plans.pause(loop, run, reason));
  }

  public CompletableFuture<Void> resume(PauseReason reason) {
    return ask("resumeFor(" + reason.name() + ")", run -> Plans.resume(loop, run, reason::equals));
  }

  public CompletableFuture<Void> resumeAll() {
    return ask(
        "resumeAllAsync()",
        run -> Plans.resume(loop, run, reason -> reason.kind() == PauseReason.Kind.MANUAL));
  }

  public CompletableFuture<Void> setChannelPaused(String channel, boolean pause) {
    return ask(
        (pause ? "pauseChannelAsync(" : "resumeChannelAsync(") + channel + ")",
        run -> Plans.pauseChannel(loop, run, channel, pause));
  }

  private CompletableFuture<Void> ask(String name, Consumer<Run> plan) {
    LoopFuture<Void> future = loop.thread.newFuture(name, Run.TRANSITION);
    Request request = new Request(future, plan);
    future.onCancel(request::withdraw);
    if (!loop.thread.submit(request)) {
      future.settle(null);
    }
    return future;
  }

  private void cancel(Request request) {
    Run run = running;
    if (run == null || run.future != request.future) {
      return;
    }
    boolean onlyStopsWaiting = !run.abortable || run.cue() == Cue.STOP;
    if (run.abortable) {
      run.abort(new CancellationException(run.name + " was cancelled"));
    }
    if (onlyStopsWaiting) {
      run.hurry();
    }
  }

  /** Cancels all that a close does not wait for, and queues the close itself. */
  void makeWayFor(LoopFuture<Void> close, Consumer<Run> plan) {
    List<Request> cancelled = List.copyOf(queue);
    queue.clear();
    queue.add(new Request(close, plan));
    waitingForFrame = false;
    chained = 0;
    if (running != null && running.abortable) {
      running.abort(cancelledByClose(running.name));
    } else if (running != null && !running.stopping) {
      running.hurry();
    }
    cancelled.forEach(Request::cancelForClose);
    loop.unsettle();
  }

  private static CancellationException cancelledByClose(String name) {
    return new CancellationException(name + " was cancelled, because the loop is closing");
  }

  /** Makes one move, and tells whether there was one to make. */
  boolean advance() {
    Run run = running;
    if (run == null) {
      return beginNext();
    }
    if (run.isBlocked()) {
      return false;
    }
    if (!run.advance()) {
      running = null;
      requireNonNull(recording).close();
      loop.arrivals.transitionEnded(run.cast);
      run.future.settle(run.failure);
    }
    return true;
  }

  private boolean beginNext() {
    Request next = queue.peek();
    if (next == null || waitingForFrame) {
      return false;
    }
    if (chained++ == LONGEST_CHAIN) {
      reportChain(next);
      return true;
    }
    queue.poll();
    if (!next.withdrawn) {
      Run run = new Run(loop, next.name(), next.future, next.plan);
      running = run;
      recording = loop.surroundings.recordTransition(run.name);
      loop.errors.log().debug("Running " + run.name);
    }
    return true;
  }

  private void reportChain(Request next) {
    waitingForFrame = true;
    loop.errors.report(
        new ErrorSource(next.future, next.name(), null),
        "transition",
        new GameLoopException(
            "Over "
                + LONGEST_CHAIN
                + " transitions ran without a frame between them, so listeners are probably asking"
                + " for each other's. The rest wait for the next frame."));
  }

  void beginChain() {
    chained = 0;
  }

  void beginFrame() {
    if (waitingForFrame) {
      waitingForFrame = false;
      loop.unsettle();
    }
  }

  void hurry() {
    if (running != null) {
      running.hurry();
    }
  }

  public boolean isRunning() {
    return running != null;
  }

  public @Nullable String runningName() {
    return running == null ? null : running.name;
  }

  public @Nullable String awaitedListener() {
    return running == null ? null : running.awaitedListener();
  }

  public List<String> queuedNames() {
    return queue.stream().filter(request -> !request.withdrawn).map(Request::name).toList();
  }

  /** A transition that has not begun. It is small, since a stalled loop may queue a million. */
  private final class Request implements Runnable {
    final LoopFuture<Void> future;
    final Consumer<Run> plan;

    /** Set at once by a cancellation, so that it does not begin. */
    volatile boolean withdrawn;

    Request(LoopFuture<Void> future, Consumer<Run> plan) {
      this.future = future;
      this.plan = plan;
    }

    String name() {
      return future.what();
    }

    /** Arrives on the loop thread. */
    @Override
    public void run() {
      if (loop.game.state() == GameState.DESTROYED) {
        future.settle(null);
      } else if (loop.shutdown.hasBegun()) {
        cancelForClose();
      } else {
        queue.add(this);
        loop.unsettle();
      }
    }

    void withdraw() {
      withdrawn = true;
      loop.thread.signal(() -> loop.afterPass(() -> cancel(this)));
    }

    void cancelForClose() {
      future.settle(cancelledByClose(name()));
    }
  }
}

package io.gameloop.internal.lifecycle;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopException;
import io.gameloop.GameState;
import io.gameloop.PauseReason;
import io.gameloop.Subscription;
import io.gameloop.internal.fault.Culprit;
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
  private final ArrayDeque<Run> queue = new ArrayDeque<>(1);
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
    Run run = new Run(loop, name, future, plan);
    future.onCancel(
        () -> {
          run.withdrawn = true;
          loop.thread.signal(() -> loop.afterPass(() -> cancel(run)));
        });
    if (!loop.thread.submit(() -> accept(run))) {
      future.settle(null);
    }
    return future;
  }

  private void accept(Run run) {
    if (loop.game.state() == GameState.DESTROYED) {
      run.future.settle(null);
    } else if (loop.shutdown.hasBegun()) {
      run.future.settle(cancelledByClose(run));
    } else {
      queue.add(run);
      loop.unsettle();
    }
  }

  private void cancel(Run run) {
    if (run != running) {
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
  void makeWayFor(Run close) {
    List<Run> cancelled = List.copyOf(queue);
    queue.clear();
    queue.add(close);
    waitingForFrame = false;
    chained = 0;
    if (running != null && running.abortable) {
      running.abort(cancelledByClose(running));
    } else if (running != null && !running.stopping) {
      running.hurry();
    }
    cancelled.forEach(run -> run.future.settle(cancelledByClose(run)));
    loop.unsettle();
  }

  private static CancellationException cancelledByClose(Run run) {
    return new CancellationException(run.name + " was cancelled, because the loop is closing");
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
    Run run = queue.peek();
    if (run == null || waitingForFrame) {
      return false;
    }
    if (chained++ == LONGEST_CHAIN) {
      reportChain(run);
      return true;
    }
    queue.poll();
    if (!run.withdrawn) {
      running = run;
      recording = loop.surroundings.recordTransition(run.name);
      loop.faults.log().debug("Running " + run.name);
    }
    return true;
  }

  private void reportChain(Run next) {
    waitingForFrame = true;
    loop.faults.report(
        new Culprit(next.future, next.name, null),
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
    return queue.stream().filter(run -> !run.withdrawn).map(run -> run.name).toList();
  }
}

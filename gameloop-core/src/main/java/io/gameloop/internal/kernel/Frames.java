package io.gameloop.internal.kernel;

import io.gameloop.GamePhase;
import io.gameloop.Subscription;
import io.gameloop.internal.clock.Nanos;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.thread.Drainer;
import io.gameloop.internal.thread.LoopFuture;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What the loop does while a thread holds it: a frame, a drain, or the end of a call. */
public final class Frames implements Drainer {
  private static final int NO_PHASE = -1;
  private static final List<Optional<GamePhase>> PHASES =
      Arrays.stream(GamePhase.values()).map(Optional::of).toList();

  private final Kernel kernel;
  private final Hooks hooks;
  private final Runnable settle = this::settle;
  private @Nullable Stepper stepper;

  /** An ordinal, since storing a reference seven times a frame shows in an idle room's cost. */
  private int phase = NO_PHASE;

  Frames(Kernel kernel, ErrorReporter errors) {
    this.kernel = kernel;
    this.hooks = new Hooks(errors, settle);
  }

  /** A frame as a host asks for it, with any steps that were asked for meanwhile. */
  void frame(long deltaNanos) {
    run(deltaNanos);
    endTurn();
  }

  void run(long requestedNanos) {
    long deltaNanos = Math.min(requestedNanos, Nanos.LONGEST_FRAME);
    kernel.monitor.beginFrame(deltaNanos);
    kernel.errors.setInFrame(true);
    try {
      kernel.lifecycle.beginFrame(deltaNanos);
      kernel.channels.beginFrame(deltaNanos);
      kernel.queue.runAll();
      phase(GamePhase.EARLY);
      fixedPhase();
      phase(GamePhase.TICK);
      schedulerPhase();
      phase(GamePhase.LATE);
      phase(GamePhase.RENDER);
    } finally {
      enter(null);
      kernel.monitor.endFrame();
      kernel.errors.setInFrame(false);
    }
    settle();
  }

  private void phase(GamePhase next) {
    enter(next);
    pass(next);
    hooks.run(next);
  }

  private void fixedPhase() {
    enter(GamePhase.FIXED);
    kernel.fixedSteps.accumulate();
    while (kernel.fixedSteps.beginStep()) {
      pass(GamePhase.FIXED);
      kernel.scheduler.fireStep(settle);
      hooks.run(GamePhase.FIXED);
    }
  }

  private void schedulerPhase() {
    enter(GamePhase.SCHEDULER);
    pass(GamePhase.SCHEDULER);
    kernel.scheduler.fireDue(settle);
    hooks.run(GamePhase.SCHEDULER);
  }

  private void enter(@Nullable GamePhase next) {
    phase = next == null ? NO_PHASE : next.ordinal();
    kernel.monitor.enterPhase(next);
  }

  private void pass(GamePhase of) {
    kernel.phases.pass(of, kernel.monitor.profiler());
    settle();
  }

  /** The end of one pass is the beginning of the next, so newcomers catch up here too. */
  private void settle() {
    kernel.lifecycle.settle(true);
  }

  void drain() {
    kernel.errors.setInFrame(true);
    try {
      drainForWaiter();
    } finally {
      kernel.errors.setInFrame(false);
    }
  }

  @Override
  public void drainForWaiter() {
    kernel.lifecycle.checkWaits(0);
    kernel.queue.runAll();
    endTurn();
  }

  @Override
  public void afterCall() {
    kernel.lifecycle.settle(false);
    endTurn();
  }

  private void endTurn() {
    if (stepper != null) {
      stepper.runAsked();
    }
    if (kernel.lifecycle.isUnsettled() || kernel.commands.hasDeliverable()) {
      kernel.thread.workSignal().signalWork();
    }
  }

  @Override
  public void abandonCallback() {
    kernel.errors.abandonFrame();
    phase = NO_PHASE;
    kernel.lifecycle.abandonCallback();
  }

  public Optional<GamePhase> currentPhase() {
    // Reading the frame index first lets another thread see a recent phase.
    int current = kernel.monitor.framesStarted() == 0 ? NO_PHASE : phase;
    return current == NO_PHASE ? Optional.empty() : PHASES.get(current);
  }

  public Subscription hook(GamePhase after, String name, Runnable action) {
    return hooks.add(after, name, action);
  }

  void dropHooks() {
    hooks.clear();
  }

  public CompletableFuture<Void> stepPaused(int frames) {
    LoopFuture<Void> future = kernel.thread.newFuture("stepPaused(" + frames + ")");
    if (!kernel.thread.submit(() -> stepper().add(frames, future))) {
      future.settle(null);
    }
    return future;
  }

  private Stepper stepper() {
    if (stepper == null) {
      stepper = new Stepper(kernel);
    }
    return stepper;
  }
}

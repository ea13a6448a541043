package io.gameloop.internal.loop;

import io.gameloop.GamePhase;
import io.gameloop.internal.channel.Channels;
import io.gameloop.internal.channel.FixedSteps;
import io.gameloop.internal.channel.FrameProgress;
import io.gameloop.internal.clock.Nanos;
import io.gameloop.internal.element.Conditions;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.lifecycle.QueueRunner;
import io.gameloop.internal.monitor.FrameMonitor;
import io.gameloop.internal.monitor.Profiler;
import io.gameloop.internal.sequence.DeferredWork;
import io.gameloop.internal.tick.CallLists;
import io.gameloop.internal.timer.Scheduler;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;

/** Runs one frame: the queue, and then each phase. */
public final class Frame {
  private static final int NO_PHASE = -1;
  private static final List<Optional<GamePhase>> PHASES = new ArrayList<>();

  static {
    for (GamePhase phase : GamePhase.values()) {
      PHASES.add(Optional.of(phase));
    }
  }

  private final FrameMonitor monitor;
  private final Profiler profiler;
  private final ErrorReporter errors;
  private final Channels channels;
  private final FrameProgress progress;
  private final FixedSteps fixedSteps;
  private final CallLists lists;
  private final Conditions conditions;
  private final Scheduler scheduler;
  private final Hooks hooks;
  private final QueueRunner queue;
  private final DeferredWork deferred;
  private final LongConsumer checkWaits;
  private final Runnable passEnded;

  /** An ordinal, since storing a reference seven times a frame shows in an idle room's cost. */
  private int phase = NO_PHASE;

  /**
   * @param checkWaits acts on the waits that have lasted too long, given the frame's length
   * @param passEnded does the work that a pass has left for its end
   */
  Frame(
      FrameMonitor monitor,
      Profiler profiler,
      ErrorReporter errors,
      Channels channels,
      FixedSteps fixedSteps,
      CallLists lists,
      Conditions conditions,
      Scheduler scheduler,
      Hooks hooks,
      QueueRunner queue,
      DeferredWork deferred,
      LongConsumer checkWaits,
      Runnable passEnded) {
    this.monitor = monitor;
    this.profiler = profiler;
    this.errors = errors;
    this.channels = channels;
    this.progress = channels.progress();
    this.fixedSteps = fixedSteps;
    this.lists = lists;
    this.conditions = conditions;
    this.scheduler = scheduler;
    this.hooks = hooks;
    this.queue = queue;
    this.deferred = deferred;
    this.checkWaits = checkWaits;
    this.passEnded = passEnded;
  }

  void run(long requestedNanos) {
    long deltaNanos = Math.min(requestedNanos, Nanos.LONGEST_FRAME);
    monitor.beginFrame(deltaNanos);
    errors.setInFrame(true);
    try {
      deferred.beginFrame();
      scheduler.beginFrame();
      channels.advanceFrameTime(deltaNanos);
      checkWaits.accept(deltaNanos);
      channels.beginFrame(deltaNanos);
      progress.beginFrame();
      boolean quiet = profiler.ignoresPhases();
      queue.runAll();
      progress.endQueue();
      conditions.beginFrame();
      phase(GamePhase.EARLY, quiet);
      fixedPhase();
      tickPhase();
      schedulerPhase();
      phase(GamePhase.LATE, quiet);
      phase(GamePhase.RENDER, quiet);
    } finally {
      progress.endFrame();
      phase = NO_PHASE;
      monitor.endFrame();
      errors.setInFrame(false);
    }
    passEnded.run();
  }

  private void phase(GamePhase next, boolean quiet) {
    if (!quiet || !isEmpty(next)) {
      enter(next);
      pass(next);
      hooks.run(next);
    }
  }

  /** Returns whether a phase's pass and hooks would do nothing at all. */
  private boolean isEmpty(GamePhase of) {
    return lists.isUnused(of) && hooks.isUnused() && !deferred.isPending();
  }

  private void fixedPhase() {
    enter(GamePhase.FIXED);
    fixedSteps.accumulate();
    if (channels.hasFixed()) {
      progress.beginStepPass();
      finishStep(); // A halt may have come between the last step's pass and its timers.
      progress.endStep();
    }
    while (fixedSteps.isAnyDue()) {
      step();
    }
  }

  private void step() {
    scheduler.beginStep();
    progress.beginStepPass();
    fixedSteps.beginStep();
    if (fixedSteps.hasUsers()) {
      conditions.beginStep();
      callElements(GamePhase.FIXED);
    }
    finishStep();
    if (fixedSteps.isCounted()) {
      hooks.run(GamePhase.FIXED);
    }
    progress.endStep();
  }

  private void finishStep() {
    progress.endStepPass();
    passEnded.run();
    scheduler.fireStep(passEnded);
  }

  private void tickPhase() {
    enter(GamePhase.TICK);
    progress.beginTickPass();
    callElements(GamePhase.TICK);
    progress.endTickPass();
    passEnded.run();
    hooks.run(GamePhase.TICK);
  }

  private void schedulerPhase() {
    enter(GamePhase.SCHEDULER);
    pass(GamePhase.SCHEDULER);
    scheduler.fireDue(passEnded);
    hooks.run(GamePhase.SCHEDULER);
  }

  private void enter(GamePhase next) {
    phase = next.ordinal();
    profiler.enterPhase(next);
  }

  private void pass(GamePhase of) {
    callElements(of);
    passEnded.run();
  }

  private void callElements(GamePhase of) {
    conditions.beginPass();
    lists.pass(of);
  }

  /** Forgets the frame that a thread was in when it called {@code System.exit}. */
  void abandon() {
    errors.abandonFrame();
    progress.endFrame();
    phase = NO_PHASE;
  }

  /** Any thread may call it. */
  public Optional<GamePhase> currentPhase() {
    // Reading the frame index first lets another thread see a recent phase.
    int current = monitor.framesStarted() == 0 ? NO_PHASE : phase;
    return current == NO_PHASE ? Optional.empty() : PHASES.get(current);
  }
}

package io.gameloop.internal.loop;

import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.HeapReserve;
import io.gameloop.internal.lifecycle.BetweenPasses;
import io.gameloop.internal.lifecycle.QueueRunner;
import io.gameloop.internal.lifecycle.Shutdown;
import io.gameloop.internal.sequence.DeferredWork;
import io.gameloop.internal.sequence.ListenerCalls;
import io.gameloop.internal.thread.Drainer;
import io.gameloop.internal.thread.WorkSignal;
import java.util.function.LongConsumer;

/** What a thread does while it holds the loop's lock: a frame, a drain, or the end of a call. */
final class LoopRunner implements Drainer {
  /** The delta that stands for a drain. */
  static final long NO_FRAME = -1;

  private final Frame frame;
  private final PausedStepper stepper;
  private final QueueRunner queue;
  private final BetweenPasses betweenPasses;
  private final DeferredWork deferred;
  private final ListenerCalls listeners;
  private final LongConsumer checkWaits;
  private final Shutdown shutdown;
  private final WorkSignal workSignal;
  private final ErrorReporter errors;

  LoopRunner(
      Frame frame,
      PausedStepper stepper,
      QueueRunner queue,
      BetweenPasses betweenPasses,
      DeferredWork deferred,
      ListenerCalls listeners,
      LongConsumer checkWaits,
      Shutdown shutdown,
      WorkSignal workSignal,
      ErrorReporter errors) {
    this.frame = frame;
    this.stepper = stepper;
    this.queue = queue;
    this.betweenPasses = betweenPasses;
    this.deferred = deferred;
    this.listeners = listeners;
    this.checkWaits = checkWaits;
    this.shutdown = shutdown;
    this.workSignal = workSignal;
    this.errors = errors;
  }

  void frame(long deltaNanos) {
    frame.run(deltaNanos);
    beforeRelease();
  }

  void drain() {
    errors.setInFrame(true);
    try {
      drainForWaiter();
    } finally {
      errors.setInFrame(false);
    }
  }

  @Override
  public void drainForWaiter() {
    checkWaits.accept(0);
    queue.runAll();
    beforeRelease();
  }

  @Override
  public void afterCall() {
    betweenPasses.runWithoutCatchUp();
    beforeRelease();
  }

  /** Runs the steps that were asked for meanwhile, and asks for a drain if work is left. */
  private void beforeRelease() {
    stepper.runRequests();
    if (deferred.isPending() || queue.hasHeldCommands()) {
      workSignal.signalWork();
    }
  }

  @Override
  public void abandonCallback() {
    frame.abandon();
    listeners.runContinuations();
    shutdown.goFirstIfAsked();
    deferred.markPending();
  }

  /** Runs a frame, or for {@link #NO_FRAME} a drain. A failure that leaves it closes the loop. */
  void runForAdapter(long deltaNanos) {
    errors.setClosesOnFailure(true);
    try {
      if (deltaNanos == NO_FRAME) {
        drain();
      } else {
        frame(deltaNanos);
      }
    } catch (Throwable escaped) {
      fail(escaped);
    } finally {
      errors.setClosesOnFailure(false);
    }
  }

  private void fail(Throwable escaped) {
    HeapReserve.releaseFor(escaped);
    try {
      shutdown.fail(escaped);
      drainForWaiter();
    } catch (Throwable again) {
      errors.log().error("The loop failed again while it was closing", again);
    } finally {
      errors.log().flush();
    }
  }
}

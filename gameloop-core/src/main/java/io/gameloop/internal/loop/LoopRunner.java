package io.gameloop.internal.loop;

import io.gameloop.internal.element.GameStatus;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.HeapReserve;
import io.gameloop.internal.lifecycle.BetweenPasses;
import io.gameloop.internal.lifecycle.QueueRunner;
import io.gameloop.internal.lifecycle.Shutdown;
import io.gameloop.internal.save.Saves;
import io.gameloop.internal.sequence.DeferredWork;
import io.gameloop.internal.sequence.ListenerCalls;
import io.gameloop.internal.thread.Drainer;
import io.gameloop.internal.thread.Journal;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.tools.Player;
import io.gameloop.tools.Turn;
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
  private final Saves saves;
  private final GameStatus game;
  private final LoopThread thread;
  private final long stepNanos;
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
      Saves saves,
      GameStatus game,
      LoopThread thread,
      long stepNanos,
      ErrorReporter errors) {
    this.frame = frame;
    this.stepper = stepper;
    this.queue = queue;
    this.betweenPasses = betweenPasses;
    this.deferred = deferred;
    this.listeners = listeners;
    this.checkWaits = checkWaits;
    this.shutdown = shutdown;
    this.saves = saves;
    this.game = game;
    this.thread = thread;
    this.stepNanos = stepNanos;
    this.errors = errors;
  }

  void frame(long deltaNanos) {
    frame(Turn.FRAME, deltaNanos);
    beforeRelease();
  }

  /** Runs a frame, and then the saves and restores that have waited for its end. */
  private void frame(Turn turn, long deltaNanos) {
    Journal journal = thread.journal();
    if (journal != null) {
      journal.beginTurn(turn, deltaNanos);
    }
    boolean failed = true;
    try {
      if (turn == Turn.FRAME) {
        frame.run(deltaNanos);
      } else {
        runAsIfPlaying(deltaNanos);
      }
      saves.run();
      failed = false;
    } finally {
      journal = thread.journal();
      if (journal != null) {
        journal.endFrame(failed);
      }
    }
  }

  private void runAsIfPlaying(long deltaNanos) {
    game.setStepping(true);
    try {
      frame.run(deltaNanos);
    } finally {
      game.setStepping(false);
    }
  }

  /** Runs a turn of a replay, other than a call. */
  void replay(Turn turn, long deltaNanos) {
    switch (turn) {
      case FRAME, STEPPED_FRAME -> frame(turn, deltaNanos);
      case DRAIN -> drain();
      default -> betweenPasses.run();
    }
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
    Journal journal = thread.journal();
    if (journal != null) {
      // A thread that waits for the loop drains it again and again, mostly for nothing.
      journal.beginTurn(queue.hasItems() || deferred.isPending() ? Turn.DRAIN : Turn.CALL, 0);
    }
    queue.runAll();
    saves.run();
    beforeRelease();
  }

  @Override
  public void afterCall() {
    betweenPasses.runWithoutCatchUp();
    saves.run();
    beforeRelease();
  }

  /** Runs the steps that were asked for meanwhile, and asks for a drain if work is left. */
  private void beforeRelease() {
    if (stepper.hasRequests()) {
      stepper.runRequests(this::stepPaused);
    }
    if (deferred.isPending() || queue.hasHeldCommands()) {
      thread.workSignal().signalWork();
    }
  }

  /** A replay has these frames among its turns, and must not run them twice. */
  private void stepPaused() {
    if (!(thread.journal() instanceof Player)) {
      frame(Turn.STEPPED_FRAME, stepNanos);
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

package io.gameloop.internal.lifecycle;

import io.gameloop.internal.element.CatchUp;
import io.gameloop.internal.element.Removals;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.sequence.DeferredWork;
import io.gameloop.internal.sequence.SequenceQueue;

/**
 * Does the work that calls made during a pass have left for its end: scene changes, removals,
 * transitions and catching up.
 */
public final class BetweenPasses implements Runnable {
  private final DeferredWork deferred;
  private final SequenceQueue sceneChanges;
  private final Removals removals;
  private final SequenceQueue transitions;
  private final CatchUp catchUp;
  private final ErrorReporter errors;

  public BetweenPasses(
      DeferredWork deferred,
      SequenceQueue sceneChanges,
      Removals removals,
      SequenceQueue transitions,
      CatchUp catchUp,
      ErrorReporter errors) {
    this.deferred = deferred;
    this.sceneChanges = sceneChanges;
    this.removals = removals;
    this.transitions = transitions;
    this.catchUp = catchUp;
    this.errors = errors;
  }

  /** Does all such work, and throws the failure that must leave the frame, if there is one. */
  @Override
  public void run() {
    errors.rethrow();
    if (deferred.isPending()) {
      work(true);
    }
  }

  /** The same as {@link #run()}, except that new elements do not catch up yet. */
  public void runWithoutCatchUp() {
    errors.rethrow();
    if (deferred.isPending()) {
      work(false);
    }
  }

  /** Each piece of work may leave more, so after each the list is tried again from its start. */
  private void work(boolean withCatchUp) {
    deferred.beginRound();
    boolean worked = true;
    while (worked) {
      worked =
          deferred.runNext()
              || sceneChanges.advance()
              || removals.advance()
              || transitions.advance()
              || (withCatchUp && catchUp.advance());
    }
    deferred.endRound(catchUp.canAdvance());
    errors.rethrow();
  }
}

package io.gameloop.model;

import static io.gameloop.coroutine.Routine.delay;
import static java.time.Duration.ofMillis;

import io.gameloop.GamePhase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Makes listeners and async ticks wait, and later ends their work well or badly. */
final class SlowWork {
  /** No routine that a listener waits for takes longer. */
  static final Duration LONGEST_ROUTINE = ofMillis(30);

  private final List<CompletableFuture<Void>> open = new ArrayList<>();
  private int routines;

  void beginAtRandom(Dice dice, Elements.Caller caller) {
    CompletableFuture<Void> work = new CompletableFuture<>();
    if (caller.transition() == null) {
      if (caller.event().equals(GamePhase.SCHEDULER.name())) {
        caller.life().asyncTick = work;
        open.add(work);
      }
    } else if (dice.oneIn(3)) {
      routines++;
      caller.transition().waitFor(delay(LONGEST_ROUTINE).andFinally(() -> routines--));
    } else {
      caller.life().mayFail = true;
      caller.transition().waitFor(work);
      open.add(work);
    }
  }

  void endAtRandom(Dice dice) {
    if (open.isEmpty()) {
      return;
    }
    CompletableFuture<Void> work = open.remove(dice.below(open.size()));
    if (dice.oneIn(4)) {
      work.completeExceptionally(new Stage.PlannedFailure());
    } else {
      work.complete(null);
    }
  }

  void finishAll() {
    while (!open.isEmpty()) {
      open.remove(0).complete(null);
    }
  }

  boolean hasRoutines() {
    return routines > 0;
  }
}

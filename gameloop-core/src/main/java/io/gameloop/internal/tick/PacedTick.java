package io.gameloop.internal.tick;

import io.gameloop.IGameTickable;
import io.gameloop.internal.clock.Nanos;
import org.jspecify.annotations.Nullable;

/** A tick that a rate or the budget may put off. It keeps the time that it has not passed on. */
final class PacedTick implements IGameTickable {
  private static final long NOT_SKIPPED = Long.MAX_VALUE;

  final ElementCalls element;
  private final IGameTickable target;
  private final long interval;
  private final TickBudget.@Nullable Account account;
  private long owed;
  private long intoInterval;
  private long skippedSince = NOT_SKIPPED;

  PacedTick(
      ElementCalls element,
      IGameTickable target,
      long interval,
      TickBudget.@Nullable Account account) {
    this.element = element;
    this.target = target;
    this.interval = interval;
    this.account = account;
  }

  boolean isSkipped() {
    return skippedSince != NOT_SKIPPED;
  }

  long[] phase() {
    return new long[] {owed, intoInterval};
  }

  void setPhase(long untickedNanos, long intoIntervalNanos) {
    owed = untickedNanos;
    intoInterval = intoIntervalNanos;
  }

  long skippedSince() {
    return skippedSince;
  }

  @Override
  public void tick(float frameDelta) {
    long delta = element.deltaNanos();
    owed = Nanos.add(owed, delta);
    intoInterval = Nanos.add(intoInterval, delta);
    if (intoInterval < interval) {
      return;
    }
    if (account == null) {
      run();
    } else if (account.admits(this)) {
      skippedSince = NOT_SKIPPED;
      long start = account.now();
      try {
        run();
      } finally {
        account.spend(start);
      }
    } else {
      skippedSince = Math.min(skippedSince, account.skip(this));
    }
  }

  private void run() {
    float seconds = Nanos.toSeconds(owed);
    owed = 0;
    intoInterval = interval == 0 ? 0 : intoInterval % interval;
    target.tick(seconds);
  }
}

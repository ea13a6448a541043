package io.gameloop.host;

import java.util.function.LongUnaryOperator;

/** A clock on which waiting takes no real time. It starts just short of where nanoTime wraps. */
final class FakeClock implements FrameClock {
  static final long MILLI = 1_000_000;
  private static final long ORIGIN = Long.MAX_VALUE - 120 * MILLI;
  private static final long SPIN_NANOS = 1_000;

  private final LongUnaryOperator sleep;
  private volatile long elapsed;
  private volatile long spun;

  FakeClock() {
    this(asked -> asked);
  }

  /** Takes how long a sleep really lasts, given how long was asked for. */
  FakeClock(LongUnaryOperator sleep) {
    this.sleep = sleep;
  }

  synchronized void advance(long nanos) {
    elapsed += nanos;
  }

  long elapsed() {
    return elapsed;
  }

  long spun() {
    return spun;
  }

  @Override
  public long nanoTime() {
    return ORIGIN + elapsed;
  }

  @Override
  public void park(long nanos) {
    advance(sleep.applyAsLong(nanos));
  }

  @Override
  public synchronized void spin() {
    spun += SPIN_NANOS;
    advance(SPIN_NANOS);
  }
}

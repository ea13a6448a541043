package io.gameloop.internal.clock;

/** A count of nanoseconds, frames or steps. It may wrap round, so compare counts by difference. */
public final class Clock {
  private long now;
  private long lastAdvance;

  public long now() {
    return now;
  }

  /** Moves on by the time of one frame or step, which may yet be taken back. */
  public void advance(long amount) {
    now += amount;
    lastAdvance = amount;
  }

  /** Returns what {@link #undo} would take back. */
  public long lastAdvance() {
    return lastAdvance;
  }

  public void undo() {
    set(now - lastAdvance);
  }

  /** Moves to a count for good. */
  public void set(long count) {
    now = count;
    lastAdvance = 0;
  }
}

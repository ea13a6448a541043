package io.gameloop.internal.error;

/** Counts repeats of one message, and admits the 1st, 10th, 100th and so on, and one a minute. */
public final class LogThrottle {
  private static final long MINUTE = 60_000_000_000L;

  private long count;
  private long nextAdmitted = 1;
  private long admittedAt;

  public boolean admits() {
    long now = System.nanoTime();
    if (++count == nextAdmitted) {
      nextAdmitted *= 10;
    } else if (now - admittedAt < MINUTE) {
      return false;
    }
    admittedAt = now;
    return true;
  }

  /** The end of an admitted message. */
  public String repeats() {
    return count == 1 ? "" : " (" + count + " times so far; repeats are held back)";
  }
}

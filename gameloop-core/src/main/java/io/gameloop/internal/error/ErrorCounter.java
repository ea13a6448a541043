package io.gameloop.internal.error;

/** Counts the failures of one element, for snapshots and explanations. */
public final class ErrorCounter {
  private long count;
  private String last = "";

  public long count() {
    return count;
  }

  /** Returns the callback and the exception's class of the latest failure. */
  public String last() {
    return last;
  }

  void add(String callback, Throwable cause) {
    count++;
    last = callback + " threw " + cause.getClass().getName();
  }
}

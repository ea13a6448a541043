package io.gameloop.internal.error;

import java.util.HashMap;
import java.util.Map;

/** The failures of one source. A new kind of failure is logged even while another is held back. */
public final class ErrorCounter {
  private static final int MOST_KINDS = 16;

  private final Map<String, LogThrottle> kinds = new HashMap<>();
  private long count;
  private String last = "";

  public long count() {
    return count;
  }

  /** The callback and the exception's class of the latest failure. */
  public String last() {
    return last;
  }

  LogThrottle add(String callback, Throwable cause) {
    count++;
    last = callback + " threw " + cause.getClass().getName();
    String kind = kinds.size() < MOST_KINDS || kinds.containsKey(last) ? last : "others";
    return kinds.computeIfAbsent(kind, unused -> new LogThrottle());
  }
}

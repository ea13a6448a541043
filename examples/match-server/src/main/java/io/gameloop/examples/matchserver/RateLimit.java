package io.gameloop.examples.matchserver;

/** A token bucket for one client, which the web server calls from one thread at a time. */
final class RateLimit {
  static final int MESSAGES_PER_SECOND = 60;

  private double tokens = MESSAGES_PER_SECOND;
  private long lastNanos = System.nanoTime();

  boolean tryAcquire() {
    long now = System.nanoTime();
    tokens = Math.min(MESSAGES_PER_SECOND, tokens + (now - lastNanos) / 1e9 * MESSAGES_PER_SECOND);
    lastNanos = now;
    return --tokens >= 0;
  }
}

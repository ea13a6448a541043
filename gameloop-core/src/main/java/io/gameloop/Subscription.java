package io.gameloop;

/**
 * A listener's or adapter's connection to a loop.
 *
 * @see GameScope#own
 */
@FunctionalInterface
public interface Subscription extends AutoCloseable {
  /** Ends the connection. Any thread may call it, and a second call does nothing. */
  @Override
  void close();
}

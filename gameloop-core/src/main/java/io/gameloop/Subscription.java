package io.gameloop;

/**
 * The connection of a listener or an adapter to a loop. Closing it disconnects them.
 *
 * @see GameScope#own
 */
@FunctionalInterface
public interface Subscription extends AutoCloseable {
  /**
   * Ends the connection. This method may be called from any thread, and calling it again has no
   * effect.
   */
  @Override
  void close();
}

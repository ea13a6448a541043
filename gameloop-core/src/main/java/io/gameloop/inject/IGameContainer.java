package io.gameloop.inject;

import java.util.Optional;

/**
 * A dependency-injection container, as a {@link GameLoopStarter} sees it. It only finds objects;
 * their order, their start and their close are the starter's.
 */
@FunctionalInterface
public interface IGameContainer {
  /**
   * Hands over this container's own bindings, never a parent's. It is called once, on the thread
   * that first asks for the start and before any frame, and may build singletons. What it throws
   * fails the start.
   *
   * @param found takes the bindings, in any order, until this call returns
   */
  void discover(Discovery found);

  /**
   * Looks for a service that no plugin has registered. Any thread may call it.
   *
   * @param <T> the service's type
   * @param type the type asked for
   * @return what the container would inject for it; empty by default
   */
  default <T> Optional<T> resolve(Class<T> type) {
    return Optional.empty();
  }

  /**
   * Looks for a service of a {@code ServiceKey} that no plugin has registered. Any thread may call
   * it.
   *
   * @param <T> the service's type
   * @param name the binding's name
   * @param type the type asked for
   * @return what the container would inject for them; empty by default
   */
  default <T> Optional<T> resolve(String name, Class<T> type) {
    return Optional.empty();
  }

  /**
   * Says that the container may now destroy its objects. It is called once, however the game or the
   * level ended, on the loop thread: after every system and plugin has heard destroy, and before
   * {@link GameLoopStarter#closeAsync}'s future completes. What it throws is reported.
   *
   * <p>While it runs, {@link GameLoopStarter#close} returns at once on every thread, so a container
   * may call that under a lock which this method takes too.
   */
  default void close() {}
}

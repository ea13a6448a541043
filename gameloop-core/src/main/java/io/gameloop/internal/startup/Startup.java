package io.gameloop.internal.startup;

import io.gameloop.IGameRegistry;
import io.gameloop.host.IUpdateAdapter;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The one start and the one close of a loop or a level, with its plugins. Any thread may call. */
public interface Startup {
  /** Makes the start-ups of one loop. The loop's {@code SceneManager} also implements this. */
  interface Factory {
    /**
     * Makes one.
     *
     * @param registry the loop, or the scope of a level, which is on hold
     * @param adapter for a loop: null stands for a thread at its fixed timestep
     */
    Startup newStartup(
        IGameRegistry registry, @Nullable IUpdateAdapter adapter, Container container);
  }

  /** The dependency injection container of the loop or the level. */
  interface Container {
    Container NONE = new Container() {};

    default <T> Optional<T> resolve(Class<T> type) {
      return Optional.empty();
    }

    default <T> Optional<T> resolve(String name, Class<T> type) {
      return Optional.empty();
    }

    /** Runs last, on the loop thread. */
    default void close() {}
  }

  /**
   * What is to be started.
   *
   * @param objects the plugins among them are installed, with ties in this order
   * @param addSystems runs on the loop thread, once they are
   */
  record Contents(List<?> objects, Runnable addSystems) {}

  /** Only the first call does anything. It asks for the contents on the caller's thread. */
  CompletableFuture<Void> start(Supplier<Contents> source);

  CompletableFuture<Void> closeAsync();

  /** Returns whether the start has succeeded, and no close has been asked since. */
  boolean isUp();

  boolean isClosing();

  boolean isClosed();

  /** Runs an action before anyone hears of the close or a failed start; at once if that is past. */
  void afterClose(Runnable action);

  /** Looks among the plugins' services, and then in the container. */
  <T> Optional<T> tryResolve(Class<T> type);
}

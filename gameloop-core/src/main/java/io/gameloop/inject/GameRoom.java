package io.gameloop.inject;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopException;
import io.gameloop.runtime.GameLoop;
import java.util.concurrent.CompletableFuture;

/**
 * One of the {@link GameRooms}: a container with a loop of its own. When that loop ends, for any
 * reason, the room closes and its id is free again. This class is thread-safe.
 */
public final class GameRoom implements AutoCloseable {
  private final String id;
  private final GameLoopStarter starter;

  GameRoom(String id, GameLoopStarter starter) {
    this.id = id;
    this.starter = starter;
  }

  /** {@return the id that the room was opened with} */
  public String id() {
    return id;
  }

  /** {@return the room's loop, which takes commands and calls from any thread} */
  public GameLoop loop() {
    return starter.loop();
  }

  /**
   * Finds one of the room's objects by type. It looks for a plugin's service, then for a binding of
   * the container, and then for the room's only system or plugin of that type. To read game state
   * from the object on another thread, use {@link GameLoop#call}.
   *
   * @param <T> the object's type
   * @param type the object's type
   * @return the object
   * @throws GameLoopException if there is none
   */
  public <T> T resolve(Class<T> type) {
    return starter.resolve(requireNonNull(type, "type"));
  }

  /**
   * Closes the room's loop, and then its container.
   *
   * @return a future that completes on the room's loop thread when both are closed and the id is
   *     free
   */
  public CompletableFuture<Void> closeAsync() {
    return starter.closeAsync();
  }

  /**
   * Calls {@link #closeAsync} and waits as {@link GameLoop#close} does. Inside any loop's callback
   * it does not wait.
   */
  @Override
  public void close() {
    starter.closeAndWait();
  }

  GameLoopStarter starter() {
    return starter;
  }

  @Override
  public String toString() {
    return "GameRoom[" + id + "]";
  }
}

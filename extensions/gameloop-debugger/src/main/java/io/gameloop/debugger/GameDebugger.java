package io.gameloop.debugger;

import static java.util.Objects.requireNonNull;

import io.gameloop.inject.GameRooms;
import io.gameloop.runtime.GameLoop;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Serves a live web page that shows and controls a loop, or all rooms of a server.
 *
 * <pre>{@code
 * System.out.println("Debugger: " + GameDebugger.open(loop).address());
 * }</pre>
 *
 * <p>The debugger listens only on the loopback interface, and its {@linkplain #address address}
 * contains a random token. Whoever has that address controls the game, so the debugger never logs
 * it. It also filters the token out of the request lines that the JDK's HTTP server writes to
 * {@code java.util.logging}. If {@code System.Logger} is routed to another library, keep the logger
 * {@code com.sun.net.httpserver} at INFO or above.
 *
 * <p>The page is served by the debugger's own threads, which do not keep the JVM alive. The loop
 * never waits for a browser, and the actions of the page's buttons run on the loop thread. All
 * methods may be called from any thread.
 */
public final class GameDebugger implements AutoCloseable {
  private static final Duration LONGEST_EXCHANGE = Duration.ofSeconds(10);

  private final Guard guard = new Guard();
  private final Loops loops;
  private final WebServer server;
  private final URI address;

  GameDebugger(Loops loops, int port, Duration longestExchange) {
    this.loops = loops;
    try {
      this.server = new WebServer(port, longestExchange, new Routes(guard, loops));
    } catch (RuntimeException failure) {
      loops.close();
      throw failure;
    }
    this.address = server.address().resolve(guard.root());
    TokenLogFilter.hide(guard.token());
  }

  /**
   * Opens the page of one loop, on any free port.
   *
   * @param loop the loop, in any state
   * @return the debugger, which is listening
   * @throws UncheckedIOException if it cannot listen
   */
  public static GameDebugger open(GameLoop loop) {
    return open(loop, 0);
  }

  /**
   * Opens the page of one loop. It stays open when the loop is destroyed, to show the last errors.
   *
   * @param loop the loop, in any state
   * @param port the port on loopback, or 0 for any free one
   * @return the debugger, which is listening
   * @throws IllegalArgumentException if the port is not from 0 to 65,535
   * @throws UncheckedIOException if it cannot listen, as when the port is taken
   */
  public static GameDebugger open(GameLoop loop, int port) {
    return new GameDebugger(Loops.of(requireNonNull(loop, "loop")), port, LONGEST_EXCHANGE);
  }

  /**
   * Opens a list of a server's rooms, present and future, on any free port.
   *
   * @param rooms the rooms
   * @return the debugger, which is listening
   * @throws UncheckedIOException if it cannot listen
   */
  public static GameDebugger open(GameRooms rooms) {
    return open(rooms, 0);
  }

  /**
   * Opens a list of a server's rooms, present and future, with a page for each.
   *
   * @param rooms the rooms
   * @param port the port on loopback, or 0 for any free one
   * @return the debugger, which is listening
   * @throws IllegalArgumentException if the port is not from 0 to 65,535
   * @throws UncheckedIOException if it cannot listen, as when the port is taken
   */
  public static GameDebugger open(GameRooms rooms, int port) {
    return new GameDebugger(Loops.of(requireNonNull(rooms, "rooms")), port, LONGEST_EXCHANGE);
  }

  /**
   * Shows each room's node and last checkpoint, and also lists the rooms of other nodes. It takes
   * functions, so that the debugger needs no cluster library. With {@code gameloop-cluster}:
   *
   * <pre>{@code
   * debugger.showCluster(
   *     cluster::list, RoomListing::id, RoomListing::node, RoomListing::lastCheckpoint);
   * }</pre>
   *
   * <p>The list is read at most once a second, and only while a page is open. A later call replaces
   * an earlier one.
   *
   * @param <T> the type that describes a room
   * @param list given an id and a limit, lists that many of the rooms after that id, or all that
   *     are left; it gets {@code ""} for the first page, and must not block
   * @param id gives a room's id
   * @param node gives the node that owns a room, or empty if none does
   * @param lastCheckpoint gives the time of a room's last checkpoint, or empty if it has none
   * @throws IllegalStateException if this debugger shows one loop, and not rooms
   */
  public <T> void showCluster(
      BiFunction<String, Integer, ? extends CompletionStage<List<T>>> list,
      Function<? super T, String> id,
      Function<? super T, Optional<String>> node,
      Function<? super T, Optional<Instant>> lastCheckpoint) {
    requireNonNull(list, "list");
    requireNonNull(id, "id");
    requireNonNull(node, "node");
    requireNonNull(lastCheckpoint, "lastCheckpoint");
    if (!loops.areRooms()) {
      throw new IllegalStateException(
          "This debugger shows one loop. Open it with the cluster's GameRooms instead.");
    }
    Function<T, ClusterRooms.Room> describe =
        room -> new ClusterRooms.Room(id.apply(room), node.apply(room), lastCheckpoint.apply(room));
    loops.setCluster(
        new ClusterRooms(
            (afterId, limit) ->
                list.apply(afterId, limit)
                    .thenApply(page -> page.stream().map(describe).toList())
                    .toCompletableFuture()));
  }

  /** {@return the address to open in a browser; it holds the token, so treat it as a password} */
  public URI address() {
    return address;
  }

  /**
   * Frees the port and stops watching the game. The game keeps the state that the page left it in,
   * even if that is paused or slowed down. Calling this method again has no effect.
   */
  @Override
  public void close() {
    server.close();
    TokenLogFilter.forget(guard.token());
    loops.close();
  }
}

package io.gameloop.cluster;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopException;
import io.gameloop.inject.GameRooms;
import io.gameloop.runtime.GameLoop;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * One node of a cluster that shares rooms. Each room runs on one node at a time and is checkpointed
 * to a store, from which it is restored when that node drains or crashes. Any node can call any
 * room through a {@link RoomRef}.
 *
 * <p>A room's code knows nothing of this. It needs only its saveables, command handlers and events.
 * A room that closes its own loop has ended, and its checkpoint is deleted.
 *
 * <p>This class is thread-safe. A node's threads keep the JVM alive until it has left.
 */
public final class RoomCluster implements AutoCloseable {
  private static final int MAX_PAGE = 10_000;

  private final Node node;

  private RoomCluster(Node node) {
    this.node = node;
  }

  /**
   * Starts a node, and blocks until it is a member. The rooms in the store that have no owner then
   * come back by themselves.
   *
   * @param config the node's settings
   * @param rooms builds and runs this node's share of the rooms. Open none in it yourself, and
   *     close the cluster before it and before its pool.
   * @param store the same for all nodes
   * @return the node
   * @throws IllegalArgumentException if an address is not loopback and the config has neither TLS
   *     nor a trusted network, or if the store is embedded and a seed is another node
   * @throws IllegalStateException inside a loop's callback, or if the rooms are closed
   * @throws GameLoopException if the store cannot be used or serves another cluster, if the port is
   *     taken, or if no seed has admitted the node in a minute
   */
  public static RoomCluster join(ClusterConfig config, GameRooms rooms, RoomStore store) {
    return join(config, rooms, store, true);
  }

  /**
   * Joins as the public method does.
   *
   * @param hosting whether rooms may be built at once, rather than after {@link #startHosting}
   */
  static RoomCluster join(ClusterConfig config, GameRooms rooms, RoomStore store, boolean hosting) {
    requireNonNull(config, "config");
    requireNonNull(rooms, "rooms");
    requireNonNull(store, "store");
    if (GameLoop.active().isPresent()) {
      throw new IllegalStateException("join() would block a loop's callback.");
    }
    if (rooms.isClosed()) {
      throw new IllegalStateException("These GameRooms are closed, so they cannot join a cluster.");
    }
    config.checkSecured();
    if (store.isEmbedded() && !config.seeds().stream().allMatch(config.address()::equals)) {
      throw new IllegalArgumentException(
          "An embedded store serves one node, but the seeds name others. Use RoomStore.jdbc.");
    }
    RoomCluster cluster = new RoomCluster(Node.join(config, rooms, store));
    if (hosting) {
      cluster.startHosting();
    }
    return cluster;
  }

  /**
   * Returns a new reference to a room, whether or not that is open. This asks no other node.
   *
   * @param id any text of up to 256 characters that is not blank
   * @return the reference
   * @throws IllegalArgumentException if the id is blank or too long, or has a NUL or a lone
   *     surrogate
   */
  public RoomRef room(String id) {
    return node.room(RoomIds.check(id));
  }

  /**
   * Lists a page of the cluster's open rooms, in the database's order of ids. It takes one indexed
   * query, which reads no checkpoint and disturbs no room.
   *
   * @param afterId the last id of the page before, or {@code ""} for the first page
   * @param limit the most rooms to list, from 1 to 10,000
   * @return the rooms; fails with a {@link GameLoopException} if the store is away
   * @throws IllegalArgumentException if the limit is out of range, or if no id could be like that
   */
  public CompletableFuture<List<RoomListing>> list(String afterId, int limit) {
    RoomIds.checkText(afterId, "afterId");
    if (limit < 1 || limit > MAX_PAGE) {
      throw new IllegalArgumentException(
          "limit must be from 1 to " + MAX_PAGE + ", but is " + limit);
    }
    return node.list(afterId, limit);
  }

  /**
   * Hands every room over to the other nodes, a few at a time, and then leaves the cluster. A lone
   * node saves its rooms for its next start. This node's {@link RoomRef}s work until its rooms have
   * gone. A drain cannot be undone, and asking again does nothing more.
   *
   * @return the same as {@link #whenTerminated}
   */
  public CompletableFuture<Void> drain() {
    node.drain();
    return node.whenTerminated();
  }

  /**
   * Returns a future of this node's end, by which time its rooms have stopped. An evicted node
   * cannot come back, so let the process exit and be started again.
   *
   * @return a future that completes after a drain. It fails with a {@link GameLoopException} if the
   *     cluster evicted this node, or if a drain could not write its rooms to the store.
   */
  public CompletableFuture<Void> whenTerminated() {
    return node.whenTerminated();
  }

  /**
   * Calls {@link #drain} and waits for it. A failure is logged, not thrown. The {@code GameRooms}
   * stay open, and empty. Inside a loop's callback it does not wait.
   */
  @Override
  public void close() {
    CompletableFuture<Void> drained = drain();
    if (GameLoop.active().isEmpty()) {
      drained.handle((done, failure) -> true).join();
    }
  }

  /** Lets the node build rooms. A Spring room cannot be built before its parent is ready. */
  void startHosting() {
    node.startHosting();
  }

  NodeStatus status() {
    return node.status();
  }

  @Override
  public String toString() {
    return "RoomCluster[" + node.status().address() + "]";
  }
}

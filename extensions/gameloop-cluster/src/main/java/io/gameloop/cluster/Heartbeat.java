package io.gameloop.cluster;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.gameloop.GameLoopException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;

/**
 * Keeps the store in step with the cluster's membership. It shows that this node is alive, fences
 * the nodes that are gone, and on the leader wakes the rooms that have no owner.
 */
final class Heartbeat {
  private static final long PERIOD_MILLIS = 250;
  private static final Duration LONGEST_GAP = Duration.ofSeconds(5);
  private static final int WAKES_AT_ONCE = 1_000;

  private final NodeTable nodes;
  private final RoomTable rooms;
  private final Members members;
  private final Duration failureTimeout;
  private final Set<Long> removed = ConcurrentHashMap.newKeySet();
  private volatile long answeredAt = System.nanoTime();
  private volatile boolean failing;
  private volatile boolean stopped;
  private String wokenUpTo = "";

  Heartbeat(NodeTable nodes, RoomTable rooms, Members members, Duration failureTimeout) {
    this.nodes = nodes;
    this.rooms = rooms;
    this.members = members;
    this.failureTimeout = failureTimeout;
  }

  /**
   * Enters this node in the store, once every node there that is not a member has been fenced. So a
   * stalled node, which may not have heard of this one, can never take it for an outsider.
   *
   * @param alone whether no other process can be using the store
   */
  void register(boolean alone) throws SQLException, InterruptedException {
    long deadline = System.nanoTime() + failureTimeout.multipliedBy(2).toNanos();
    while (true) {
      List<NodeTable.Row> outsiders = outsiders();
      List<String> alive =
          outsiders.stream()
              .filter(row -> !alone && !isGone(row))
              .map(NodeTable.Row::address)
              .toList();
      if (alive.isEmpty()) {
        for (NodeTable.Row row : outsiders) {
          nodes.remove(row.id());
        }
        nodes.register(members.selfAddress());
        answeredAt = System.nanoTime();
        return;
      } else if (System.nanoTime() - deadline > 0) {
        throw new GameLoopException(
            "The store is in use by nodes of another cluster, at "
                + String.join(", ", alive)
                + ". Name them in withSeeds, or give this cluster a database of its own.");
      }
      MILLISECONDS.sleep(PERIOD_MILLIS);
    }
  }

  void start(ScheduledExecutorService thread, Consumer<String> wake, Runnable fenced) {
    thread.scheduleWithFixedDelay(() -> beat(wake, fenced), 0, PERIOD_MILLIS, MILLISECONDS);
  }

  /** Called when Pekko has removed a member. */
  void memberRemoved(long node) {
    removed.add(node);
  }

  /** A statement that hangs counts as well as one that fails. */
  boolean isStoreReachable() {
    return !failing && System.nanoTime() - answeredAt < LONGEST_GAP.toNanos();
  }

  /** Takes this node out of the store, which frees any room that it still has. */
  void unregister() throws SQLException {
    stopped = true;
    nodes.remove(members.self());
  }

  private void beat(Consumer<String> wake, Runnable fenced) {
    if (stopped) {
      return;
    }
    try {
      if (!nodes.heartbeat()) {
        fenced.run();
        return;
      }
      answeredAt = System.nanoTime();
      if (failing) {
        failing = false;
        Log.info("The store can be reached again.");
      }
      if (members.isLeader() || !removed.isEmpty()) {
        fenceThoseGone();
      }
      if (members.isLeader()) {
        List<String> unowned = rooms.unowned(wokenUpTo, WAKES_AT_ONCE);
        wokenUpTo = unowned.size() < WAKES_AT_ONCE ? "" : unowned.get(unowned.size() - 1);
        unowned.forEach(wake);
      }
    } catch (SQLException | RuntimeException failure) {
      if (!failing) {
        failing = true;
        Log.warn(
            "The store cannot be reached. Rooms play on, but none is checkpointed, opened or"
                + " moved until it is back.",
            failure);
      }
    }
  }

  private void fenceThoseGone() throws SQLException {
    List<Long> known = List.copyOf(removed);
    for (NodeTable.Row row : outsiders()) {
      if (isGone(row) && nodes.fence(row.id())) {
        Log.warn("The node at " + row.address() + " is gone. The others take its rooms.", null);
      }
    }
    known.forEach(removed::remove);
  }

  private List<NodeTable.Row> outsiders() throws SQLException {
    return nodes.all().stream().filter(row -> !members.contains(row.id())).toList();
  }

  private boolean isGone(NodeTable.Row outsider) {
    return removed.contains(outsider.id()) || outsider.silence().compareTo(failureTimeout) > 0;
  }
}

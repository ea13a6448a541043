package io.gameloop.debugger;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameState;
import io.gameloop.Subscription;
import io.gameloop.inject.GameRoom;
import io.gameloop.inject.GameRooms;
import io.gameloop.runtime.GameLoop;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What one debugger watches: a loop, whose id is empty, or rooms by their ids. */
final class Loops implements AutoCloseable {
  private final Map<String, WatchedLoop> byId = new ConcurrentHashMap<>();
  private final @Nullable GameRooms rooms;
  private volatile Subscription arrivals = () -> {};
  private volatile @Nullable ClusterRooms cluster;
  private volatile boolean closed;

  private Loops(@Nullable GameRooms rooms) {
    this.rooms = rooms;
  }

  static Loops of(GameLoop loop) {
    Loops loops = new Loops(null);
    loops.byId.put("", new WatchedLoop("", loop));
    return loops;
  }

  static Loops of(GameRooms rooms) {
    Loops loops = new Loops(rooms);
    loops.arrivals = rooms.watch(loops::add);
    return loops;
  }

  private void add(GameRoom room) {
    WatchedLoop watched = new WatchedLoop(room.id(), room.loop());
    // A room that is heard of late must not displace the one that has its id by now.
    WatchedLoop kept =
        byId.merge(
            room.id(),
            watched,
            (known, next) -> known.loop().getState() == GameState.DESTROYED ? next : known);
    if (!watched.equals(kept) || closed) {
      watched.close();
    }
    room.loop().whenDestroyed().whenComplete((done, failure) -> byId.remove(room.id(), watched));
  }

  boolean areRooms() {
    return rooms != null;
  }

  void setCluster(ClusterRooms cluster) {
    this.cluster = cluster;
  }

  Optional<ClusterRooms> cluster() {
    return Optional.ofNullable(cluster);
  }

  /** A room's node and last checkpoint, if it is in a cluster. */
  Optional<Json> placement(String id) {
    return cluster().flatMap(known -> known.find(id)).map(ClusterRooms.Room::json);
  }

  int maxRooms() {
    return requireNonNull(rooms).getMaxRooms();
  }

  Collection<WatchedLoop> all() {
    return byId.values();
  }

  WatchedLoop find(String id) {
    WatchedLoop found = byId.get(id);
    if (found == null) {
      throw new Refusal(404, "There is no room \"" + id + "\". It may have closed.");
    }
    return found;
  }

  @Override
  public void close() {
    closed = true;
    arrivals.close();
    byId.values().forEach(WatchedLoop::close);
    byId.clear();
  }
}

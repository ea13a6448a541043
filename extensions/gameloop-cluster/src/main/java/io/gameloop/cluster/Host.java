package io.gameloop.cluster;

import io.gameloop.Subscription;
import io.gameloop.inject.GameRoom;
import io.gameloop.inject.GameRooms;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import org.apache.pekko.actor.ActorRef;

/** What the rooms that run on this node share, and the record of them. Any thread may use it. */
final class Host {
  final ClusterConfig config;
  final GameRooms rooms;
  final RoomTable table;
  final CheckpointWriter writer;
  final Workers workers;
  final Codec codec;
  final Members members;
  final Heartbeat heartbeat;

  final Set<ActorRef> entities = ConcurrentHashMap.newKeySet();

  /** The rooms that have been claimed, and are not yet both let go and closed. */
  final Set<OwnedRoom> owned = ConcurrentHashMap.newKeySet();

  /** The ids of the rooms that this node owns but cannot restore. */
  final Set<String> broken = ConcurrentHashMap.newKeySet();

  /** Counts the rooms that have been restored here. */
  final LongAdder moves = new LongAdder();

  /** Completes when rooms may be built. */
  final CompletableFuture<Void> ready = new CompletableFuture<>();

  /** Set when the node is about to leave. No room starts after that. */
  volatile boolean closing;

  private final Map<String, Consumer<GameRoom>> building = new ConcurrentHashMap<>();
  private final Map<String, CompletableFuture<?>> lastClosed = new ConcurrentHashMap<>();
  private final Subscription watch;

  Host(
      ClusterConfig config,
      GameRooms rooms,
      RoomTable table,
      Workers workers,
      Members members,
      Heartbeat heartbeat) {
    this.config = config;
    this.rooms = rooms;
    this.table = table;
    this.writer = new CheckpointWriter(table, workers.writer);
    this.workers = workers;
    this.codec = new Codec(config.messages(), config.saveFormat());
    this.members = members;
    this.heartbeat = heartbeat;
    Map<String, Consumer<GameRoom>> builders = building;
    this.watch = rooms.watch(room -> builders.getOrDefault(room.id(), other -> {}).accept(room));
  }

  /**
   * Builds and starts a room, on the calling thread.
   *
   * @param built is called before the start, unless the room's factory has started it
   */
  CompletableFuture<GameRoom> open(String id, Consumer<GameRoom> built) {
    building.put(id, built);
    try {
      return rooms.openAsync(id);
    } finally {
      building.remove(id);
    }
  }

  /**
   * Lines a room up behind the last of its id, which may have left and still be stopping here.
   *
   * @param closed completes when the new room has closed in its turn
   * @return a future that completes when the id is free
   */
  CompletableFuture<?> whenFree(String id, CompletableFuture<?> closed) {
    CompletableFuture<?> before = lastClosed.put(id, closed);
    closed.thenRun(() -> lastClosed.remove(id, closed));
    return before != null ? before : ready;
  }

  int running() {
    return (int) owned.stream().filter(OwnedRoom::isRunning).count();
  }

  /** Returns how many rooms this node has yet to let go in the store. */
  int unreleased() {
    return (int) owned.stream().filter(room -> !room.whenLeft().isDone()).count();
  }

  int unclosed() {
    return (int) owned.stream().filter(room -> !room.whenClosed().isDone()).count();
  }

  /** Returns the most play that a crash of this node would lose now. */
  Duration oldestCheckpointAge() {
    long now = System.nanoTime();
    return Duration.ofNanos(
        owned.stream()
            .filter(OwnedRoom::isRunning)
            .mapToLong(room -> now - room.checkpointedAt())
            .reduce(0, Math::max));
  }

  void close() {
    watch.close();
  }
}

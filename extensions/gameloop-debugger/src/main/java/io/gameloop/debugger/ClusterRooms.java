package io.gameloop.debugger;

import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;

/**
 * Where a cluster's rooms are, as last read from its store. It reads again in the background while
 * a page asks, so that a store that is slow or away never holds up the page.
 */
final class ClusterRooms {
  private static final int PAGE = 5_000;
  private static final int MOST_ROOMS = 100_000;
  private static final Duration PATIENCE = Duration.ofSeconds(10);
  private static final Duration SHORTEST_LIFE = Duration.ofSeconds(1);
  private static final Duration LIFE_FOR_EACH_ROOM = Duration.ofNanos(300_000);

  record Room(String id, Optional<String> node, Optional<Instant> lastCheckpoint) {
    Json json() {
      // The time is by the store's clock, which may be a little ahead of this machine's.
      Instant now = Instant.now();
      return new Json()
          .put("node", node)
          .put(
              "sinceCheckpoint",
              lastCheckpoint.map(
                  at -> at.isAfter(now) ? Duration.ZERO : Duration.between(at, now)));
    }
  }

  private final BiFunction<String, Integer, CompletableFuture<List<Room>>> list;

  // These are guarded by this object's lock. A map is never changed once it is here.
  private Map<String, Room> byId = Map.of();
  private String problem = "";
  private boolean reading;
  private long staleAtNanos = System.nanoTime();

  ClusterRooms(BiFunction<String, Integer, CompletableFuture<List<Room>>> list) {
    this.list = list;
  }

  Optional<Room> find(String id) {
    return Optional.ofNullable(latest().get(id));
  }

  Collection<Room> all() {
    return latest().values();
  }

  /** Why the rooms are out of date or incomplete, or {@code ""}. */
  synchronized String problem() {
    return problem;
  }

  private Map<String, Room> latest() {
    if (beginReading()) {
      Map<String, Room> found = new LinkedHashMap<>();
      CompletableFuture.completedFuture("")
          .thenCompose(afterId -> readAfter(afterId, found))
          .orTimeout(PATIENCE.toNanos(), TimeUnit.NANOSECONDS)
          .whenComplete(
              (rooms, failure) -> {
                if (failure == null) {
                  succeed(rooms);
                } else {
                  fail(failure);
                }
              });
    }
    synchronized (this) {
      return byId;
    }
  }

  private CompletableFuture<Map<String, Room>> readAfter(String afterId, Map<String, Room> found) {
    return list.apply(afterId, PAGE)
        .thenCompose(
            page -> {
              int before = found.size();
              page.forEach(room -> found.put(room.id(), room));
              return found.size() - before < PAGE || found.size() >= MOST_ROOMS
                  ? CompletableFuture.completedFuture(found)
                  : readAfter(page.get(page.size() - 1).id(), found);
            });
  }

  private synchronized boolean beginReading() {
    boolean due = !reading && System.nanoTime() - staleAtNanos >= 0;
    reading |= due;
    return due;
  }

  private synchronized void succeed(Map<String, Room> rooms) {
    byId = rooms;
    endReading(rooms.size() < MOST_ROOMS ? "" : "Only the cluster's first 100,000 rooms are read.");
  }

  private void fail(Throwable failure) {
    Throwable cause = failure.getCause();
    endReading(
        "Nodes and checkpoints are out of date: "
            + Failures.summary(
                failure instanceof CompletionException && cause != null ? cause : failure));
  }

  private synchronized void endReading(String problem) {
    this.problem = problem;
    reading = false;
    staleAtNanos =
        System.nanoTime()
            + SHORTEST_LIFE.plus(LIFE_FOR_EACH_ROOM.multipliedBy(byId.size())).toNanos();
  }
}

package io.gameloop.inject;

import io.gameloop.GameLoopException;
import io.gameloop.internal.error.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Records which room ids are taken, and enforces the maximum. An id is reserved from before its
 * room is built until the room has closed. The exception is a room that was given up while it was
 * starting, which loses its id after the close timeout at the latest. No user code runs under the
 * lock.
 */
final class RoomTable {
  /** The reservation of one id, with the room once that has been built. */
  static final class Reservation {
    final String id;

    /** The thread that is building the room, or null once it has finished. */
    volatile @Nullable Thread builder = Thread.currentThread();

    /** Completes with the room, or with an empty value if the factory failed. */
    final CompletableFuture<Optional<GameRoom>> built = new CompletableFuture<>();

    /** The callers that have asked for the room and have not given up. Guarded by the table. */
    private long callers = 1;

    private Reservation(String id) {
      this.id = id;
    }

    Optional<GameRoom> room() {
      return built.getNow(Optional.empty());
    }

    /** Returns the room if it has started and is not closing. */
    Optional<GameRoom> openRoom() {
      return room().filter(room -> room.starter().startup().isUp());
    }
  }

  /** The result of asking for an id, which is new if the caller must build the room. */
  record Claim(Reservation reservation, boolean isNew, boolean isGivenUp) {}

  private final Map<String, Reservation> reservations = new HashMap<>();

  /** The reservations that all callers have given up, oldest first, with the time of that. */
  private final Map<Reservation, Long> givenUpAt = new LinkedHashMap<>();

  private final int maxRooms;
  private final long closeTimeoutNanos;
  private boolean closed;

  RoomTable(int maxRooms, long closeTimeoutNanos) {
    this.maxRooms = maxRooms;
    this.closeTimeoutNanos = closeTimeoutNanos;
  }

  int maxRooms() {
    return maxRooms;
  }

  /** Reserves an id, or joins the callers of the reservation that it has. */
  synchronized Claim claim(String id) {
    if (closed) {
      throw new IllegalStateException(
          "The room " + Text.quote(id) + " cannot open, because these GameRooms are closed.");
    }
    Reservation taken = current().get(id);
    if (taken != null) {
      taken.callers++;
      return new Claim(taken, false, givenUpAt.containsKey(taken));
    }
    if (reservations.size() >= maxRooms) {
      throw new RoomLimitException(id, maxRooms);
    }
    Reservation reservation = new Reservation(id);
    reservations.put(id, reservation);
    return new Claim(reservation, true, false);
  }

  synchronized Reservation claimNew(String id) {
    if (!closed && current().containsKey(id)) {
      throw new GameLoopException(
          "The room " + Text.quote(id) + " already exists. Use another id, or findOrOpen.");
    }
    return claim(id).reservation();
  }

  /** Takes one caller away. Returns true if it was the last, so that the room must be closed. */
  synchronized boolean giveUp(Reservation reservation) {
    return --reservation.callers == 0
        && holds(reservation)
        && givenUpAt.putIfAbsent(reservation, System.nanoTime()) == null;
  }

  synchronized void free(Reservation reservation) {
    reservations.remove(reservation.id, reservation);
    givenUpAt.remove(reservation);
  }

  synchronized boolean holds(Reservation reservation) {
    return current().get(reservation.id) == reservation;
  }

  synchronized Optional<Reservation> find(String id) {
    return Optional.ofNullable(current().get(id));
  }

  synchronized int size() {
    return current().size();
  }

  synchronized List<Reservation> all() {
    return new ArrayList<>(current().values());
  }

  synchronized boolean isClosed() {
    return closed;
  }

  /** Refuses further claims, and returns the reservations that remain. */
  synchronized List<Reservation> close() {
    closed = true;
    return all();
  }

  /** Returns the reservations, after dropping those that were given up a close timeout ago. */
  private Map<String, Reservation> current() {
    Iterator<Map.Entry<Reservation, Long>> oldestFirst = givenUpAt.entrySet().iterator();
    while (oldestFirst.hasNext()) {
      Map.Entry<Reservation, Long> entry = oldestFirst.next();
      if (System.nanoTime() - entry.getValue() < closeTimeoutNanos) {
        break;
      }
      reservations.remove(entry.getKey().id);
      oldestFirst.remove();
    }
    return reservations;
  }
}

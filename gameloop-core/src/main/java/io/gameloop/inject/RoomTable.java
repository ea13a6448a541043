package io.gameloop.inject;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.gameloop.GameLoopException;
import io.gameloop.internal.error.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Which ids are taken. A room holds its slot from before it is built until it has closed, so the
 * maximum bounds what is alive. No user code runs under the lock.
 */
final class RoomTable {
  static final class Slot {
    final String id;
    volatile @Nullable Thread builder = Thread.currentThread();

    /** Empty if the factory failed. */
    final CompletableFuture<Optional<GameRoom>> built = new CompletableFuture<>();

    private Slot(String id) {
      this.id = id;
    }

    Optional<GameRoom> room() {
      return built.getNow(Optional.empty());
    }

    /** Empty too if the factory takes longer than that. */
    Optional<GameRoom> awaitBuilt(long timeoutNanos) {
      try {
        return built.get(timeoutNanos, NANOSECONDS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        return room();
      } catch (ExecutionException | TimeoutException e) {
        return Optional.empty();
      }
    }

    Optional<GameRoom> openRoom() {
      return room().filter(room -> room.starter().startup().isUp());
    }
  }

  record Claim(Slot slot, boolean isNew) {}

  private final Map<String, Slot> slots = new HashMap<>();
  private final int maxRooms;
  private boolean closed;

  RoomTable(int maxRooms) {
    this.maxRooms = maxRooms;
  }

  int maxRooms() {
    return maxRooms;
  }

  synchronized Claim claim(String id) {
    if (closed) {
      throw new IllegalStateException(
          "The room " + Text.quote(id) + " cannot open, because these GameRooms are closed.");
    }
    Slot taken = slots.get(id);
    if (taken != null) {
      return new Claim(taken, false);
    }
    if (slots.size() >= maxRooms) {
      throw new RoomLimitException(id, maxRooms);
    }
    Slot slot = new Slot(id);
    slots.put(id, slot);
    return new Claim(slot, true);
  }

  Slot claimNew(String id) {
    Claim claim = claim(id);
    if (!claim.isNew) {
      throw new GameLoopException(
          "The room " + Text.quote(id) + " already exists. Use another id, or findOrOpen.");
    }
    return claim.slot;
  }

  synchronized void free(Slot slot) {
    slots.remove(slot.id, slot);
  }

  synchronized Optional<Slot> find(String id) {
    return Optional.ofNullable(slots.get(id));
  }

  synchronized int size() {
    return slots.size();
  }

  synchronized List<Slot> all() {
    return List.copyOf(slots.values());
  }

  /** Refuses further claims, and returns the slots that are taken. */
  synchronized List<Slot> close() {
    closed = true;
    return all();
  }
}

package io.gameloop.inject;

import io.gameloop.Subscription;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.loop.LoopParts;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Calls each listener of {@link GameRooms#watch} exactly once for each room. No listener runs under
 * the lock.
 */
final class RoomWatchers {
  private final Set<Watcher> watchers = new LinkedHashSet<>();
  private final Set<GameRoom> rooms = new LinkedHashSet<>();

  Subscription add(Consumer<? super GameRoom> listener) {
    Watcher watcher = new Watcher(listener);
    List<GameRoom> existing;
    synchronized (this) {
      watchers.add(watcher);
      existing = new ArrayList<>(rooms);
    }
    existing.forEach(watcher::accept);
    return () -> remove(watcher);
  }

  void announce(GameRoom room) {
    List<Watcher> present;
    synchronized (this) {
      rooms.add(room);
      present = new ArrayList<>(watchers);
    }
    room.starter().startup().afterClose(() -> forget(room));
    present.forEach(watcher -> watcher.accept(room));
  }

  private synchronized void remove(Watcher watcher) {
    watchers.remove(watcher);
  }

  private synchronized void forget(GameRoom room) {
    rooms.remove(room);
  }

  /** Wraps a listener so that it is compared by identity, since it may be added twice. */
  private static final class Watcher {
    private final Consumer<? super GameRoom> listener;

    Watcher(Consumer<? super GameRoom> listener) {
      this.listener = listener;
    }

    void accept(GameRoom room) {
      try {
        listener.accept(room);
      } catch (RuntimeException | Error failure) {
        LoopParts loop = LoopParts.of(room.loop());
        loop.thread.signalOrRun(
            () -> loop.errors.reportWithoutThrowing(ErrorSource.of(listener), "watch", failure));
      }
    }
  }
}

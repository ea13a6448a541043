package io.gameloop.cluster;

import io.gameloop.Subscription;
import io.gameloop.cluster.Message.Payload;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The listeners of one {@link RoomRef}, with a bounded queue of what they have yet to hear. They
 * are called one at a time. Any thread may call it.
 */
final class Listeners {
  static final int MAX_EVENTS = 1_024;
  private static final int MAX_BYTES = 4 << 20;

  /** Stands in the queue for a change of owner. No message type has an empty name. */
  private static final Payload RESTORED = Payload.EMPTY;

  private static final class Listener {
    final Set<String> types;
    final Consumer<Object> action;
    volatile boolean closed;
    boolean hasFailed;

    Listener(Set<String> types, Consumer<Object> action) {
      this.types = types;
      this.action = action;
    }
  }

  private final String room;
  private final Codec codec;
  private final Executor threads;
  private final Consumer<Listeners> changed;
  private final List<Listener> listeners = new CopyOnWriteArrayList<>();
  private final Deque<Payload> queue = new ArrayDeque<>(1);
  private int queuedBytes;

  /** Whether a change of owner has dropped off the queue. It is then told before the rest. */
  private boolean restoredIsDue;

  private boolean delivering;
  private boolean warnedOfEvent;

  Listeners(String room, Codec codec, Executor threads, Consumer<Listeners> changed) {
    this.room = room;
    this.codec = codec;
    this.threads = threads;
    this.changed = changed;
  }

  Subscription add(Set<String> eventTypes, Consumer<Object> action) {
    Listener listener = new Listener(eventTypes, action);
    listeners.add(listener);
    changed.accept(this);
    return () -> {
      listener.closed = true;
      if (listeners.remove(listener)) {
        changed.accept(this);
      }
    };
  }

  Subscription onRestored(Runnable action) {
    return add(Set.of(RESTORED.type()), nothing -> action.run());
  }

  boolean isEmpty() {
    return listeners.isEmpty();
  }

  Set<String> eventTypes() {
    Set<String> types = new HashSet<>();
    listeners.forEach(listener -> types.addAll(listener.types));
    types.remove(RESTORED.type());
    return types;
  }

  void restored() {
    offer(RESTORED);
  }

  synchronized void offer(Payload event) {
    if (listeners.stream().noneMatch(listener -> listener.types.contains(event.type()))) {
      return;
    }
    queue.add(event);
    queuedBytes += event.json().length;
    while (queue.size() > MAX_EVENTS || queuedBytes > MAX_BYTES) {
      restoredIsDue |= removeOldest().type().isEmpty();
    }
    if (!delivering) {
      delivering = true;
      threads.execute(this::deliverAll);
    }
  }

  private Payload removeOldest() {
    Payload oldest = queue.removeFirst();
    queuedBytes -= oldest.json().length;
    return oldest;
  }

  private synchronized @Nullable Payload next() {
    if (restoredIsDue) {
      restoredIsDue = false;
      return RESTORED;
    }
    delivering = !queue.isEmpty();
    return delivering ? removeOldest() : null;
  }

  private void deliverAll() {
    for (Payload next = next(); next != null; next = next()) {
      try {
        deliver(next.type(), next.type().isEmpty() ? next : codec.decode(next));
      } catch (IllegalArgumentException unreadable) {
        if (!warnedOfEvent) {
          warnedOfEvent = true;
          Log.warn(Text.theRoom(room) + " sent an event that cannot be read here.", unreadable);
        }
      }
    }
  }

  private void deliver(String type, Object event) {
    for (Listener listener : listeners) {
      try {
        if (!listener.closed && listener.types.contains(type)) {
          listener.action.accept(event);
        }
      } catch (RuntimeException | Error failure) {
        if (!listener.hasFailed) {
          listener.hasFailed = true;
          Log.error(
              Text.theRoom(room) + " has a listener that threw. Only this failure is logged.",
              failure);
        }
      }
    }
  }
}

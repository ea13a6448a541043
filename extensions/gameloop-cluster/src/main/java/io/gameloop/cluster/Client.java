package io.gameloop.cluster;

import io.gameloop.GameLoopException;
import io.gameloop.cluster.Message.Call;
import io.gameloop.cluster.Message.FromRoom;
import io.gameloop.cluster.Message.Payload;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The calling side of a node, with a {@link RoomLink} for each room in use. It is thread-safe. */
final class Client {
  static final long MAX_BYTES = 64 << 20;

  /** About what a kept command takes beside its JSON. */
  private static final int OVERHEAD_BYTES = 128;

  final long node;
  final long timeoutNanos;

  private final Consumer<Call> transport;
  private final Executor callbacks;
  private final LongSupplier clock;
  private final Map<String, RoomLink> links = new ConcurrentHashMap<>();
  private final AtomicLong numbers = new AtomicLong();
  private final AtomicLong keptBytes = new AtomicLong();
  private volatile boolean refusing;
  private volatile boolean closed;

  Client(
      long node,
      Duration timeout,
      Consumer<Call> transport,
      Executor callbacks,
      LongSupplier clock) {
    this.node = node;
    this.timeoutNanos = timeout.toNanos();
    this.transport = transport;
    this.callbacks = callbacks;
    this.clock = clock;
  }

  static GameLoopException hasLeft() {
    return new GameLoopException("This node has left the cluster, or is about to.");
  }

  CompletableFuture<Void> send(String id, Payload command) {
    CompletableFuture<Void> handled = new CompletableFuture<>();
    call(id, handled, link -> link.send(command, handled));
    return handled;
  }

  /** The function makes the call from its number. */
  CompletableFuture<Payload> request(String id, LongFunction<Call> call) {
    CompletableFuture<Payload> answer = new CompletableFuture<>();
    call(id, answer, link -> link.request(call.apply(nextNumber()), answer));
    return answer;
  }

  void update(String id, Listeners changed) {
    if (!refusing) {
      withLink(id, link -> link.update(changed));
    }
  }

  void receive(FromRoom message) {
    withLink(message.room(), link -> link.receive(message));
  }

  void tick() {
    for (String id : links.keySet()) {
      links.computeIfPresent(
          id,
          (same, link) -> {
            link.tick();
            return link.isIdle() ? null : link;
          });
    }
  }

  /** Refuses further calls. Those under way go on. */
  void refuseCalls() {
    refusing = true;
  }

  boolean anyLink(Predicate<RoomLink> test) {
    boolean[] found = {false};
    links.keySet().forEach(id -> withLink(id, link -> found[0] |= test.test(link)));
    return found[0];
  }

  /** Fails the calls that are left. */
  void close() {
    closed = true;
    refusing = true;
    links.keySet().forEach(id -> withLink(id, link -> link.failAll(Client::hasLeft)));
  }

  private void call(String id, CompletableFuture<?> future, Consumer<RoomLink> call) {
    if (refusing) {
      future.completeExceptionally(hasLeft());
      return;
    }
    withLink(id, call);
    if (closed) {
      future.completeExceptionally(hasLeft()); // The close may have passed this link by.
    }
  }

  private void withLink(String id, Consumer<RoomLink> action) {
    links.compute(
        id,
        (same, known) -> {
          RoomLink link = known != null ? known : new RoomLink(id, this);
          action.accept(link);
          return link;
        });
  }

  // The rest is for the links.

  long now() {
    return clock.getAsLong();
  }

  long nextNumber() {
    return numbers.incrementAndGet();
  }

  void tell(Call call) {
    transport.accept(call);
  }

  /** Returns false if the command would take the kept ones past their bound. */
  boolean reserve(Payload command) {
    if (keptBytes.addAndGet(command.json().length + OVERHEAD_BYTES) <= MAX_BYTES) {
      return true;
    }
    release(command);
    return false;
  }

  void release(Payload command) {
    keptBytes.addAndGet(-(command.json().length + OVERHEAD_BYTES));
  }

  <T> void complete(CompletableFuture<T> future, @Nullable T value) {
    callbacks.execute(() -> future.complete(value));
  }

  void fail(CompletableFuture<?> future, GameLoopException failure) {
    callbacks.execute(() -> future.completeExceptionally(failure));
  }
}

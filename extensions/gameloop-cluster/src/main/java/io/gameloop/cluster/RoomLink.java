package io.gameloop.cluster;

import io.gameloop.GameLoopException;
import io.gameloop.cluster.Message.Call;
import io.gameloop.cluster.Message.Command;
import io.gameloop.cluster.Message.Done;
import io.gameloop.cluster.Message.Ended;
import io.gameloop.cluster.Message.Event;
import io.gameloop.cluster.Message.FromRoom;
import io.gameloop.cluster.Message.Payload;
import io.gameloop.cluster.Message.Probe;
import io.gameloop.cluster.Message.Progress;
import io.gameloop.cluster.Message.Read;
import io.gameloop.cluster.Message.Reason;
import io.gameloop.cluster.Message.Refused;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * This node's unfinished business with one room: the calls that it repeats until they are answered,
 * the commands that it keeps until they are stored, and its listeners. {@link Client} calls it on
 * one thread at a time.
 *
 * <p>A command goes from {@link #unsent} through {@link #sent} to {@link #handled}, and back to the
 * first whenever the room turns out not to have it. Each names the one before, so a room never
 * accepts one out of turn.
 */
final class RoomLink {
  static final int MAX_COMMANDS = 10_000;

  /** The most commands that are on their way or in the room's queue. */
  private static final int WINDOW = 256;

  private static final long RETRY_NANOS = 500_000_000;
  private static final long RENEWAL_NANOS = 1_000_000_000;
  private static final long IDLE_NANOS = 5_000_000_000L;

  private static final class Kept {
    final long number;
    final Payload payload;
    final long deadline;

    /** Null once the room has handled it, even if the room has since gone back. */
    @Nullable CompletableFuture<Void> future;

    /** That of the room to which it was first sent, and the only one that may have it; or 0. */
    long incarnation;

    Kept(long number, Payload payload, long deadline, CompletableFuture<Void> future) {
      this.number = number;
      this.payload = payload;
      this.deadline = deadline;
      this.future = future;
    }
  }

  private static final class Request {
    final Call call;
    final long deadline;
    final CompletableFuture<Payload> future;
    long nextAttempt;

    Request(Call call, long now, long deadline, CompletableFuture<Payload> future) {
      this.call = call;
      this.nextAttempt = now;
      this.deadline = deadline;
      this.future = future;
    }
  }

  private final String id;
  private final Client client;
  private final Deque<Kept> handled = new ArrayDeque<>(1);
  private final Deque<Kept> sent = new ArrayDeque<>(1);
  private final Deque<Kept> unsent = new ArrayDeque<>(1);
  private final Map<Long, Request> requests = new LinkedHashMap<>();
  private final Set<Listeners> listeners = new LinkedHashSet<>();

  /** That of the open room, or 0 if none is known. */
  private long incarnation;

  /** The number of this node's next call at the time that it learnt the incarnation. */
  private long knownSince;

  private long epoch;
  private Set<String> eventTypes = Set.of();

  private boolean broken;

  /** The number of the latest probe. */
  private long probed;

  private long probedAt;
  private long advancedAt;
  private long heardAt;
  private long usedAt;

  RoomLink(String id, Client client) {
    this.id = id;
    this.client = client;
    this.usedAt = client.now();
    this.probedAt = usedAt - IDLE_NANOS;
    this.advancedAt = usedAt;
    this.heardAt = usedAt;
  }

  void send(Payload payload, CompletableFuture<Void> future) {
    if (handled.size() + sent.size() + unsent.size() >= MAX_COMMANDS) {
      client.fail(future, backlog(MAX_COMMANDS + " commands for that room"));
    } else if (!client.reserve(payload)) {
      client.fail(future, backlog((Client.MAX_BYTES >> 20) + " MiB of commands"));
    } else {
      boolean first = sent.isEmpty() && unsent.isEmpty();
      usedAt = client.now();
      unsent.add(new Kept(client.nextNumber(), payload, usedAt + client.timeoutNanos, future));
      if (first) {
        advancedAt = usedAt;
        probeIfUnknown();
      }
      transmit();
    }
  }

  private GameLoopException backlog(String amount) {
    return new GameLoopException(
        String.format(
            "%s was not sent the command, because this node already keeps %s that no checkpoint"
                + " holds yet. Send fewer, or see whether the store is away.",
            Text.theRoom(id), amount));
  }

  void request(Call call, CompletableFuture<Payload> future) {
    usedAt = client.now();
    requests.put(call.number(), new Request(call, usedAt, usedAt + client.timeoutNanos, future));
    transmit();
  }

  /** Called whenever those listeners have changed. */
  void update(Listeners changed) {
    usedAt = client.now();
    if (changed.isEmpty()) {
      listeners.remove(changed);
    } else {
      listeners.add(changed);
    }
    Set<String> types = new HashSet<>();
    listeners.forEach(each -> types.addAll(each.eventTypes()));
    if (!types.equals(eventTypes) || incarnation == 0) {
      eventTypes = Set.copyOf(types);
      probe();
    }
  }

  void receive(FromRoom message) {
    if (message instanceof Progress progress) {
      if (isFromLatestOwner(progress.epoch())) {
        advance(progress);
      }
    } else if (message instanceof Event event) {
      if (isFromLatestOwner(event.epoch())) {
        deliver(event.payload());
      }
    } else if (message instanceof Done done) {
      finish(done);
    } else if (message instanceof Refused refused) {
      refuse(refused);
    } else if (message instanceof Ended ended) {
      dropBefore(ended.epoch() + 1);
    } else {
      probe();
      requests.values().forEach(request -> request.nextAttempt = client.now());
    }
    transmit();
  }

  private void deliver(Payload event) {
    if (eventTypes.contains(event.type())) {
      listeners.forEach(each -> each.offer(event));
    } else if (client.now() - probedAt >= RENEWAL_NANOS) {
      probe(); // The probe that ended the subscription has been lost.
    }
  }

  private boolean isFromLatestOwner(long of) {
    if (of > epoch) {
      boolean restored = epoch != 0;
      epoch = of;
      rewind(0);
      if (!eventTypes.isEmpty()) {
        probe(); // Before a listener can ask for the state, so that it misses nothing after that.
      }
      if (restored) {
        listeners.forEach(Listeners::restored);
      }
    }
    return of == epoch;
  }

  private void advance(Progress progress) {
    heardAt = client.now();
    broken = false;
    if (progress.incarnation() != incarnation) {
      dropBefore(progress.incarnation());
      incarnation = progress.incarnation();
      knownSince = client.nextNumber();
    }
    if (progress.resend()) {
      rewind(progress.accepted());
    }
    while (!unsent.isEmpty() && unsent.getFirst().number <= progress.accepted()) {
      sent.add(unsent.removeFirst());
    }
    while (!sent.isEmpty() && sent.getFirst().number <= progress.handled()) {
      Kept command = sent.removeFirst();
      handled.add(command);
      advancedAt = heardAt;
      if (command.future != null) {
        client.complete(command.future, null);
        command.future = null;
      }
    }
    while (!handled.isEmpty() && handled.getFirst().number <= progress.stored()) {
      client.release(handled.removeFirst().payload);
    }
  }

  /** Has all commands after a number sent again. */
  private void rewind(long after) {
    for (Deque<Kept> commands : List.of(sent, handled)) {
      while (!commands.isEmpty() && commands.getLast().number > after) {
        unsent.addFirst(commands.removeLast());
      }
    }
  }

  private void finish(Done done) {
    Request request = requests.remove(done.number());
    if (request != null) {
      if (request.call instanceof Message.End) {
        dropBefore(incarnation + 1);
      }
      client.complete(request.future, done.payload());
      probeIfUnknown();
    }
  }

  private void refuse(Refused refused) {
    Supplier<GameLoopException> failure = () -> new GameLoopException(refused.text());
    Request request = requests.remove(refused.number());
    long upTo = Math.min(refused.number(), barrier());
    if (request != null) {
      client.fail(request.future, failure.get());
    } else if (refused.reason() == Reason.BAD_CALL) {
      drop(command -> command.number == refused.number() && warnIfLost(command, refused), failure);
      rewind(refused.number());
    } else if (refused.reason() == Reason.BROKEN) {
      broken = true;
      // Those that it has handled are kept for the time when it can be restored.
      drop(command -> command.number <= upTo && command.future != null, failure);
    } else if (refused.number() > knownSince || incarnation == 0) {
      drop(command -> command.number <= upTo || command.incarnation != 0, failure);
      incarnation = 0;
      broken = false;
    }
    probeIfUnknown();
  }

  private static boolean warnIfLost(Kept command, Refused refused) {
    if (command.future == null) {
      Log.warn("A command that had been handled before a crash is lost. " + refused.text(), null);
    }
    return true;
  }

  /** Gives up the commands that were sent to rooms which have ended since. */
  private void dropBefore(long firstLiveIncarnation) {
    drop(
        command -> command.incarnation != 0 && command.incarnation < firstLiveIncarnation,
        () -> new GameLoopException(Text.theRoom(id) + " is not open: it has ended."));
    if (incarnation < firstLiveIncarnation) {
      incarnation = 0;
    }
  }

  private void drop(Predicate<Kept> which, Supplier<GameLoopException> failure) {
    for (Deque<Kept> commands : List.of(handled, sent, unsent)) {
      commands.removeIf(
          command -> {
            if (!which.test(command)) {
              return false;
            }
            client.release(command.payload);
            if (command.future != null) {
              client.fail(command.future, failure.get());
            }
            return true;
          });
    }
  }

  /** Times calls out, and repeats those that have had no answer. */
  void tick() {
    long now = client.now();
    boolean waits = !sent.isEmpty() || !unsent.isEmpty();
    if (waits) {
      drop(command -> command.future != null && now - command.deadline > 0, this::timeout);
    }
    for (Request request : new ArrayList<>(requests.values())) {
      if (now - request.deadline > 0) {
        requests.remove(request.call.number());
        client.fail(request.future, timeout());
      }
    }
    boolean stalled = waits && now - Math.max(advancedAt, probedAt) >= RETRY_NANOS;
    boolean silent = !handled.isEmpty() && now - heardAt >= RENEWAL_NANOS;
    if (stalled || ((silent || !listeners.isEmpty()) && now - probedAt >= RENEWAL_NANOS)) {
      probe();
    }
    transmit();
  }

  private GameLoopException timeout() {
    return new GameLoopException(
        String.format(
            "%s has not answered in %d ms. The call may or may not have taken effect.",
            Text.theRoom(id), client.timeoutNanos / 1_000_000),
        new TimeoutException());
  }

  /** Sends what may go now. An open or an end holds back later calls until it is answered. */
  private void transmit() {
    long barrier = barrier();
    while (incarnation != 0
        && sent.size() < WINDOW
        && !unsent.isEmpty()
        && unsent.getFirst().number < barrier) {
      Kept previous = sent.isEmpty() ? handled.peekLast() : sent.peekLast();
      Kept next = unsent.removeFirst();
      if (next.incarnation == 0) {
        next.incarnation = incarnation;
      }
      sent.add(next);
      long after = previous == null ? 0 : previous.number;
      client.tell(new Command(id, client.node, next.number, after, next.incarnation, next.payload));
    }
    // Commands that are kept for a broken room must not hold back the call that ends it.
    Kept unhandled = broken ? null : sent.isEmpty() ? unsent.peekFirst() : sent.peekFirst();
    long now = client.now();
    boolean first = true;
    for (Request request : requests.values()) {
      long number = request.call.number();
      boolean reads = request.call instanceof Read;
      if ((!reads && !first) || (unhandled != null && unhandled.number < number)) {
        break;
      }
      if (now - request.nextAttempt >= 0) {
        request.nextAttempt = now + RETRY_NANOS;
        client.tell(request.call);
      }
      if (!reads) {
        break;
      }
      first = false;
    }
  }

  /** Returns the number of the earliest open or end that has had no answer. */
  private long barrier() {
    for (Request request : requests.values()) {
      if (!(request.call instanceof Read)) {
        return request.call.number();
      }
    }
    return Long.MAX_VALUE;
  }

  private void probeIfUnknown() {
    Kept last = unsent.peekLast();
    if (incarnation == 0 && last != null && last.number > probed && last.number < barrier()) {
      probe();
    }
  }

  private void probe() {
    probedAt = client.now();
    probed = client.nextNumber();
    client.tell(new Probe(id, client.node, probed, eventTypes));
  }

  /** Returns whether any call has yet to be answered. */
  boolean waits() {
    return !(sent.isEmpty() && unsent.isEmpty() && requests.isEmpty());
  }

  /** Returns whether it {@link #waits}, or keeps a command that no checkpoint holds. */
  boolean isBusy() {
    return waits() || !handled.isEmpty();
  }

  boolean isIdle() {
    return !isBusy() && listeners.isEmpty() && client.now() - usedAt >= IDLE_NANOS;
  }

  void failAll(Supplier<GameLoopException> failure) {
    drop(command -> true, failure);
    requests.values().forEach(request -> client.fail(request.future, failure.get()));
    requests.clear();
  }
}

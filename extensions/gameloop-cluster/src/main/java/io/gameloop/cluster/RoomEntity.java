package io.gameloop.cluster;

import static java.util.Objects.requireNonNull;

import io.gameloop.IGameLoopLogger;
import io.gameloop.cluster.Message.Call;
import io.gameloop.cluster.Message.Command;
import io.gameloop.cluster.Message.Done;
import io.gameloop.cluster.Message.End;
import io.gameloop.cluster.Message.Ended;
import io.gameloop.cluster.Message.Moved;
import io.gameloop.cluster.Message.Open;
import io.gameloop.cluster.Message.Payload;
import io.gameloop.cluster.Message.Probe;
import io.gameloop.cluster.Message.Read;
import io.gameloop.cluster.Message.Reason;
import io.gameloop.cluster.Message.Refused;
import io.gameloop.cluster.Message.Wake;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiConsumer;
import org.apache.pekko.actor.AbstractActorWithTimers;
import org.apache.pekko.actor.ActorRef;
import org.apache.pekko.cluster.sharding.ClusterSharding;
import org.apache.pekko.cluster.sharding.ShardRegion;
import org.jspecify.annotations.Nullable;

/**
 * The actor that Cluster Sharding starts for a room's id, on the first message for it. It claims
 * the room, has it restored, answers calls, and takes checkpoints until the room moves or ends.
 */
final class RoomEntity extends AbstractActorWithTimers {
  static final String TYPE_NAME = "rooms";

  enum Signal {
    /** The room must leave this node. */
    HAND_OFF,
    /** Follows this actor's own request to be stopped. */
    STOP
  }

  private enum State {
    /** The row is being claimed. Calls wait. */
    CLAIMING,
    /** The room is being built and restored. Calls wait. */
    STARTING,
    RUNNING,
    /** This node owns the row, but could not restore it. Calls are refused until the next try. */
    BROKEN,
    /** The room is moving or ending. Calls wait. */
    LEAVING,
    /** There is no room here. Calls go back to the shard, for this actor's successor. */
    STOPPING
  }

  /** Senders repeat their calls, so those beyond this many can be dropped. */
  private static final int WAITING_CALLS = 4_096;

  private static final Duration RETRY = Duration.ofMillis(200);
  private static final Duration LONGEST_RESTORE_RETRY = Duration.ofMinutes(1);

  private record Task(Runnable action) {}

  private record CallId(long sender, long number) {}

  private record Waiting(Call call, ActorRef inbox) {}

  private final Host host;
  private final ActorRef self = getSelf();
  private final String id = RoomIds.ofEntity(self.path().name());
  private final Map<CallId, Waiting> waiting = new LinkedHashMap<>();

  /** The calls to end the room, which are answered when it has. */
  private final Map<CallId, Waiting> ending = new HashMap<>();

  /** Each sender's latest open or end, whose repeats must not act on a later incarnation. */
  private final Map<Long, Long> answered = new HashMap<>();

  private State state = State.CLAIMING;
  private @Nullable OwnedRoom room;
  private @Nullable Senders senders;
  private CompletableFuture<?> claim = CompletableFuture.completedFuture(null);

  /** Whether the store may name this node as the owner, with no {@link #room} to free the row. */
  private boolean mayOwn;

  /** Whether the row was made for an open that has not been answered. */
  private boolean isNew;

  private boolean handingOff;
  private boolean checkpointing;
  private boolean warnedOfSave;
  private @Nullable String restoreFailure;
  private Duration restoreRetry = Duration.ofSeconds(1);

  RoomEntity(Host host) {
    this.host = host;
  }

  @Override
  public void preStart() {
    host.entities.add(self);
    claim(false);
  }

  @Override
  public Receive createReceive() {
    return receiveBuilder()
        .match(Task.class, task -> task.action().run())
        .match(Call.class, call -> answer(call, getSender()))
        .match(Wake.class, wake -> {})
        .matchEquals(Signal.HAND_OFF, signal -> handOff())
        .matchEquals(Signal.STOP, signal -> getContext().stop(self))
        .build();
  }

  /** Also runs when Pekko has lost patience with a hand-off, and when the node is evicted. */
  @Override
  public void postStop() {
    if (room != null) {
      room.leave();
    } else if (mayOwn) {
      releaseClaim();
    }
    host.broken.remove(id);
    host.entities.remove(self);
  }

  private void answer(Call call, ActorRef inbox) {
    if (!host.members.contains(call.sender())) {
      return;
    }
    if (call instanceof Open || call instanceof End) {
      if (call.number() <= answered.getOrDefault(call.sender(), 0L)) {
        done(call, inbox);
        return;
      }
    }
    switch (state) {
      case RUNNING -> answerRunning(call, inbox, requireNonNull(room), requireNonNull(senders));
      case BROKEN -> answerBroken(call, inbox, requireNonNull(room));
      case STOPPING -> getContext().getParent().tell(call, inbox);
      case CLAIMING, STARTING, LEAVING -> keep(call, inbox, waiting);
    }
  }

  private void answerRunning(Call call, ActorRef inbox, OwnedRoom running, Senders known) {
    if (call instanceof Command command) {
      known.command(command, inbox);
    } else if (call instanceof Probe probe) {
      known.probe(probe, inbox);
    } else if (call instanceof Read read) {
      when(running.read(read.key()), (state, failure) -> answerRead(read, inbox, state, failure));
    } else if (call instanceof End) {
      keep(call, inbox, ending);
      running.loop().closeAsync();
    } else if (running.isClosingItself()) {
      keep(call, inbox, waiting); // This open is for the room that comes after.
    } else {
      known.greet(call, inbox);
      done(call, inbox);
    }
  }

  private void answerRead(
      Read read, ActorRef inbox, @Nullable Payload payload, @Nullable Throwable failure) {
    if (payload != null) {
      inbox.tell(new Done(id, read.number(), payload), ActorRef.noSender());
    } else if (room != null && room.isRunning() && !room.isClosingItself()) {
      refuse(read, inbox, Reason.BAD_CALL, " could not be read. " + Text.describe(failure));
    }
  }

  private void answerBroken(Call call, ActorRef inbox, OwnedRoom broken) {
    if (call instanceof End) {
      keep(call, inbox, ending);
      state = State.LEAVING;
      broken.end();
    } else {
      refuse(call, inbox, Reason.BROKEN, requireNonNull(restoreFailure));
    }
  }

  private void claim(boolean create) {
    if (host.closing || host.rooms.isClosed()) {
      stop();
      return;
    }
    state = State.CLAIMING;
    mayOwn = true;
    record Claimed(boolean created, RoomTable.@Nullable Row row) {}
    CompletableFuture<Claimed> attempt =
        Workers.call(
            host.workers.queries,
            () -> new Claimed(create && host.table.create(id), host.table.claim(id)));
    claim = attempt;
    when(
        attempt,
        (claimed, failure) -> {
          if (state != State.CLAIMING) {
            return;
          }
          RoomTable.Row row = claimed == null ? null : claimed.row();
          isNew |= claimed != null && claimed.created();
          if (claimed != null && row == null) {
            mayOwn = false;
            answerAbsent();
          } else if (row != null && row.ours()) {
            start(row);
          } else {
            // The store is away, or the last owner has yet to let go or to be fenced.
            later("claim", RETRY, () -> claim(create));
          }
        });
  }

  private void answerAbsent() {
    host.broken.remove(id);
    restoreFailure = null;
    for (Waiting each : List.copyOf(waiting.values())) {
      Call call = each.call();
      if (call instanceof Open && call.number() > answered.getOrDefault(call.sender(), 0L)) {
        claim(true);
        return;
      }
      waiting.remove(new CallId(call.sender(), call.number()));
      if (call instanceof Open || call instanceof End) {
        done(call, each.inbox());
      } else {
        refuse(call, each.inbox(), Reason.NOT_OPEN, " is not open.");
      }
    }
    stop();
  }

  private void start(RoomTable.Row row) {
    OwnedRoom starting = new OwnedRoom(host, row);
    boolean restores = row.save() != null;
    room = starting;
    mayOwn = false;
    state = State.STARTING;
    when(starting.whenLeft(), (exit, failure) -> left(starting, exit));
    when(
        starting.start(row.save(), row.extras()),
        (extras, failure) -> {
          if (state == State.STARTING && extras != null) {
            host.moves.add(restores ? 1 : 0);
            started(starting, extras);
          } else if (state == State.STARTING) {
            failedToStart(starting, requireNonNull(failure));
          }
        });
  }

  private void started(OwnedRoom running, Extras extras) {
    state = State.RUNNING;
    isNew = false;
    checkpointing = false;
    restoreFailure = null;
    host.broken.remove(id);
    senders = new Senders(id, host, running, extras.handled(), this::post);
    when(running.whenClosed(), (done, failure) -> leave(running));

    // The period leaves time for the write, and the random start spreads the rooms over it.
    Duration period = host.config.checkpointInterval().multipliedBy(9).dividedBy(10);
    Duration first = Duration.ofNanos(ThreadLocalRandom.current().nextLong(1, period.toNanos()));
    getTimers().startTimerAtFixedRate("checkpoint", new Task(this::checkpoint), first, period);
    answerWaiting();
  }

  private void failedToStart(OwnedRoom failed, Throwable failure) {
    if (isNew) {
      isNew = false;
      state = State.LEAVING;
      for (Waiting each : List.copyOf(waiting.values())) {
        if (each.call() instanceof Open open) {
          waiting.remove(new CallId(open.sender(), open.number()));
          refuse(open, each.inbox(), Reason.BAD_CALL, " could not open. " + Text.describe(failure));
        }
      }
      failed.end();
      return;
    }
    String predicate =
        String.format(
            " cannot be restored on the node at %s, and its checkpoint is kept. %s",
            host.members.selfAddress(), Text.describe(failure));
    if (restoreFailure == null) {
      Log.error(Text.theRoom(id) + predicate, failure);
    }
    state = State.BROKEN;
    restoreFailure = predicate;
    host.broken.add(id);
    later("claim", restoreRetry, this::tryRestoreAgain);
    if (restoreRetry.multipliedBy(2).compareTo(LONGEST_RESTORE_RETRY) <= 0) {
      restoreRetry = restoreRetry.multipliedBy(2);
    }
    answerWaiting();
  }

  /** There may be a free place by now, or someone may have mended the checkpoint. */
  private void tryRestoreAgain() {
    if (state == State.BROKEN && !host.closing) {
      requireNonNull(room).discard();
      room = null;
      claim(false);
    }
  }

  private void checkpoint() {
    OwnedRoom running = room;
    if (state != State.RUNNING || running == null || checkpointing || running.isClosingItself()) {
      return;
    }
    checkpointing = true;
    requireNonNull(senders).forgetRemovedNodes();
    when(
        running.checkpoint(),
        (write, failure) -> {
          if (write != null) {
            when(write, (written, storeIsAway) -> checkpointed(running, written));
            return;
          }
          checkpointed(running, null);
          if (running.isRunning() && !running.isClosingItself() && !warnedOfSave) {
            warnedOfSave = true;
            running.report(IGameLoopLogger.Level.ERROR, " cannot be checkpointed.", failure);
          }
        });
  }

  private void checkpointed(OwnedRoom running, OwnedRoom.@Nullable Written written) {
    if (running != room || state != State.RUNNING) {
      return;
    }
    checkpointing = false;
    if (written != null && written.accepted()) {
      warnedOfSave = false;
      requireNonNull(senders).stored(written.handled());
    } else if (written != null) {
      Log.warn(Text.theRoom(id) + " stops here, since this node no longer owns it.", null);
      state = State.LEAVING;
      running.discard();
    }
  }

  private void handOff() {
    handingOff = true;
    if (state == State.RUNNING && !host.heartbeat.isStoreReachable()) {
      later("hand-off", RETRY, this::handOff); // It may as well play while it waits.
    } else if (room != null) {
      leave(room);
    } else if (state == State.CLAIMING) {
      state = State.LEAVING;
      mayOwn = false;
      getTimers().cancelAll();
      when(releaseClaim(), (done, failure) -> moved());
    } else if (state == State.STOPPING) {
      getContext().stop(self);
    }
  }

  private CompletableFuture<?> releaseClaim() {
    Workers workers = host.workers;
    return claim
        .handle((claimed, failure) -> true)
        .thenCompose(
            ended ->
                workers.retry(() -> Workers.call(workers.queries, () -> host.table.release(id))));
  }

  private void leave(OwnedRoom leaving) {
    if (leaving == room) {
      state = State.LEAVING;
      leaving.leave();
    }
  }

  /** The exit is null if the node has shut down before the store could be told. */
  private void left(OwnedRoom gone, OwnedRoom.@Nullable Exit exit) {
    if (gone != room) {
      return;
    }
    getTimers().cancelAll();
    boolean ended = exit == OwnedRoom.Exit.ENDED;
    if (senders != null) {
      senders.tellAll(ended ? new Ended(id, gone.epoch()) : new Moved(id));
    }
    room = null;
    senders = null;
    if (!ended) {
      moved();
      return;
    }
    ending.values().forEach(each -> done(each.call(), each.inbox()));
    ending.clear();
    if (handingOff) {
      stop();
    } else {
      answerAbsent();
    }
  }

  /** The region keeps these messages until the shard has a new home. */
  private void moved() {
    if (!host.closing || host.members.hasNodeThatStays()) {
      ActorRef region = ClusterSharding.get(getContext().getSystem()).shardRegion(TYPE_NAME);
      region.tell(new Wake(id), ActorRef.noSender());
      waiting.values().forEach(each -> region.tell(each.call(), each.inbox()));
    }
    stop();
  }

  private void stop() {
    state = State.STOPPING;
    waiting.clear();
    if (handingOff || host.closing) {
      getContext().stop(self);
    } else {
      getContext().getParent().tell(new ShardRegion.Passivate(Signal.STOP), self);
    }
  }

  private void answerWaiting() {
    List<Waiting> calls = new ArrayList<>(waiting.values());
    waiting.clear();
    calls.forEach(each -> answer(each.call(), each.inbox()));
  }

  private static void keep(Call call, ActorRef inbox, Map<CallId, Waiting> calls) {
    if (calls.size() < WAITING_CALLS) {
      calls.putIfAbsent(new CallId(call.sender(), call.number()), new Waiting(call, inbox));
    }
  }

  private void done(Call call, ActorRef inbox) {
    answered.keySet().removeIf(node -> !host.members.contains(node));
    answered.merge(call.sender(), call.number(), Math::max);
    inbox.tell(new Done(id, call.number(), Payload.EMPTY), ActorRef.noSender());
  }

  private void refuse(Call call, ActorRef inbox, Reason reason, String predicate) {
    inbox.tell(
        new Refused(id, call.number(), reason, Text.theRoom(id) + predicate), ActorRef.noSender());
  }

  /** Goes on in this actor when a future has completed. One of the action's arguments is null. */
  private <T> void when(
      CompletableFuture<T> future, BiConsumer<@Nullable T, @Nullable Throwable> action) {
    future.whenComplete(
        (value, failure) ->
            post(() -> action.accept(value, failure == null ? null : Workers.unwrap(failure))));
  }

  /** Any thread may call it. */
  private void post(Runnable action) {
    self.tell(new Task(action), ActorRef.noSender());
  }

  private void later(String timer, Duration delay, Runnable action) {
    getTimers().startSingleTimer(timer, new Task(action), delay);
  }
}

package io.gameloop.cluster;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.gameloop.GameLoopException;
import io.gameloop.cluster.Message.Call;
import io.gameloop.cluster.Message.Draining;
import io.gameloop.cluster.Message.Wake;
import io.gameloop.cluster.NodeStatus.Phase;
import io.gameloop.inject.GameRooms;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import org.apache.pekko.actor.ActorRef;
import org.apache.pekko.actor.ActorSystem;
import org.apache.pekko.actor.CoordinatedShutdown;
import org.apache.pekko.actor.Props;
import org.apache.pekko.cluster.Cluster;
import org.apache.pekko.cluster.Member;
import org.apache.pekko.cluster.sharding.ClusterSharding;
import org.apache.pekko.cluster.sharding.ClusterShardingSettings;
import org.jspecify.annotations.Nullable;

/** Puts a node's parts together, joins it to the cluster, and takes it down again. */
final class Node {
  private static final long TICK_MILLIS = 100;
  private static final long POLL_MILLIS = 20;

  private final ClusterConfig config;
  private final Database database;
  private final ActorSystem system;
  private final Workers workers = new Workers();
  private final Members members;
  private final Heartbeat heartbeat;
  private final Host host;
  private final Client client;
  private final ActorRef inbox;
  private final CompletableFuture<Void> terminated = new CompletableFuture<>();
  private volatile @Nullable ActorRef region;
  private volatile Phase phase = Phase.UP;

  private volatile String evictedBecause = "";

  /** Set once the node expects to be removed. Guarded by this. */
  private boolean leavingCluster;

  private Node(ClusterConfig config, GameRooms rooms, Database database, ActorSystem system) {
    this.config = config;
    this.database = database;
    this.system = system;
    this.members = new Members(Cluster.get(system));
    RoomTable table = new RoomTable(database, members.self());
    NodeTable nodes = new NodeTable(database, members.self());
    this.heartbeat = new Heartbeat(nodes, table, members, config.failureTimeout());
    this.host = new Host(config, rooms, table, workers, members, heartbeat);
    this.client =
        new Client(
            members.self(), config.callTimeout(), this::tell, workers::callBack, System::nanoTime);
    this.inbox =
        system.actorOf(
            Props.create(Inbox.class, () -> new Inbox(client::receive, members, heartbeat)),
            Inbox.NAME);
  }

  static Node join(ClusterConfig config, GameRooms rooms, RoomStore store) {
    Database database = store.open();
    Node node = null;
    try {
      Schema.migrate(database);
      node = new Node(config, rooms, database, PekkoSystem.start(config));
      node.becomeMember();
      node.heartbeat.register(store.isEmbedded());
      node.startWork();
      return node;
    } catch (SQLException | InterruptedException | RuntimeException failure) {
      if (node == null) {
        database.close();
      } else {
        node.abandonJoin();
      }
      if (failure instanceof InterruptedException) {
        Thread.currentThread().interrupt();
      }
      throw failure instanceof GameLoopException explained
          ? explained
          : new GameLoopException(
              (failure instanceof SQLException
                      ? "The store cannot be used: "
                      : "The node at " + config.address() + " could not join: ")
                  + failure,
              failure);
    }
  }

  private void becomeMember() throws InterruptedException {
    Cluster cluster = Cluster.get(system);
    CountDownLatch up = new CountDownLatch(1);
    cluster.registerOnMemberUp((Runnable) up::countDown);
    if (config.seeds().isEmpty()) {
      cluster.join(cluster.selfAddress());
    } else {
      cluster.joinSeedNodes(config.seeds().stream().map(PekkoSystem::addressOf).toList());
    }
    Duration timeout = config.callTimeout().multipliedBy(2);
    if (!up.await(timeout.toNanos(), NANOSECONDS)) {
      throw new GameLoopException(
          String.format(
              "The node at %s was not admitted by any of the seeds %s in %d s. Check that the"
                  + " first of them runs, that each is spelt as in its own withAddress, and that"
                  + " all nodes have the same TLS settings.",
              members.selfAddress(), config.seeds(), timeout.toSeconds()));
    }
  }

  private void startWork() {
    ActorRef started =
        ClusterSharding.get(system)
            .start(
                RoomEntity.TYPE_NAME,
                Props.create(RoomEntity.class, () -> new RoomEntity(host)),
                ClusterShardingSettings.create(system),
                new RoomIds(),
                new Placement(members, heartbeat::isStoreReachable),
                RoomEntity.Signal.HAND_OFF);
    region = started;
    workers.timer.scheduleWithFixedDelay(this::tick, TICK_MILLIS, TICK_MILLIS, MILLISECONDS);
    heartbeat.start(
        workers.heartbeat,
        id -> {
          if (!host.closing) {
            started.tell(new Wake(id), ActorRef.noSender());
          }
        },
        () -> evict("the other nodes have taken its rooms"));
    Cluster.get(system)
        .registerOnMemberRemoved((Runnable) () -> evict("it has lost touch with the majority"));
    Log.info("The node at " + members.selfAddress() + " has joined the cluster.");
  }

  private void tick() {
    client.tick();
    if (host.rooms.isClosed()) {
      drain(); // Otherwise it would keep its share of the rooms, and run none of them.
    }
  }

  void startHosting() {
    host.ready.complete(null);
  }

  private void tell(Call call) {
    ActorRef target = region;
    if (target != null) {
      target.tell(call, inbox);
    }
  }

  RoomRef room(String id) {
    return new ClientRoomRef(id, client, host.codec, this::runListeners);
  }

  private void runListeners(Runnable delivery) {
    try {
      workers.listeners.execute(delivery);
    } catch (RejectedExecutionException shutDown) {
      // Listeners hear nothing once the node has left.
    }
  }

  CompletableFuture<List<RoomListing>> list(String afterId, int limit) {
    CompletableFuture<List<RoomListing>> page = new CompletableFuture<>();
    Workers.call(workers.queries, () -> List.copyOf(host.table.list(afterId, limit)))
        .whenComplete(
            (rooms, failure) -> {
              if (failure == null) {
                client.complete(page, rooms);
              } else if (failure instanceof RejectedExecutionException) {
                client.fail(page, Client.hasLeft());
              } else {
                client.fail(
                    page, new GameLoopException("The store cannot be read: " + failure, failure));
              }
            });
    return page;
  }

  NodeStatus status() {
    return new NodeStatus(
        members.selfAddress(),
        phase,
        members.all().size(),
        members.unreachable(),
        heartbeat.isStoreReachable(),
        host.running(),
        host.broken.stream().sorted().toList(),
        host.oldestCheckpointAge(),
        host.moves.sum(),
        host.writer.refused());
  }

  CompletableFuture<Void> whenTerminated() {
    return terminated.copy();
  }

  synchronized void drain() {
    if (phase == Phase.UP) {
      phase = Phase.DRAINING;
      startShutdown();
    }
  }

  private synchronized void evict(String reason) {
    if (leavingCluster || phase == Phase.EVICTED) {
      return;
    }
    evictedBecause = reason;
    boolean wasUp = phase == Phase.UP;
    phase = Phase.EVICTED;
    if (wasUp) {
      startShutdown();
    }
  }

  /** The thread is no daemon, so that the process waits for the last checkpoints. */
  private void startShutdown() {
    Thread thread = new Thread(this::shutDown, "gameloop-cluster-shutdown");
    thread.setDaemon(false);
    thread.start();
  }

  private void shutDown() {
    GameLoopException failure = null;
    try {
      handOver();
      int unsaved = stopRooms();
      if (leaveCluster()) {
        if (unsaved > 0) {
          failure =
              new GameLoopException(
                  "The drain could not write "
                      + unsaved
                      + " rooms to the store in time. They go back to their last checkpoints.");
        }
      } else {
        failure =
            new GameLoopException(
                String.format(
                    "The node at %s has been evicted from the cluster, because %s. Its rooms have"
                        + " stopped here. Start it again.",
                    members.selfAddress(), evictedBecause));
      }
    } catch (InterruptedException | RuntimeException unexpected) {
      failure = new GameLoopException("The node could not leave in order.", unexpected);
    }
    releaseAll();
    if (failure == null) {
      terminated.complete(null);
    } else {
      Log.error(String.valueOf(failure.getMessage()), failure.getCause());
      terminated.completeExceptionally(failure);
    }
  }

  /** Has Pekko's coordinator move the rooms away, for as long as there is a node to take them. */
  private void handOver() throws InterruptedException {
    members.markDraining(members.self());
    awaitNone(
        () -> {
          announceDrain();
          return members.hasNodeThatStays() ? host.unreleased() : 0;
        },
        this::isDraining);
    client.refuseCalls();
    // A command that only this node keeps would be lost if its room's node crashed afterwards.
    await(
        () -> {
          announceDrain();
          return !isDraining()
              || !client.anyLink(members.hasNodeThatStays() ? RoomLink::isBusy : RoomLink::waits);
        },
        config.failureTimeout());
  }

  private void announceDrain() {
    for (Member member : members.all()) {
      system
          .actorSelection(member.address() + "/user/" + Inbox.NAME)
          .tell(new Draining(members.self()), ActorRef.noSender());
    }
  }

  /** Saves and stops the rooms that are still here, and returns how many could not be let go. */
  private int stopRooms() throws InterruptedException {
    host.closing = true;
    host.entities.forEach(entity -> entity.tell(RoomEntity.Signal.HAND_OFF, ActorRef.noSender()));
    awaitNone(host.entities::size, this::isDraining);
    host.owned.forEach(OwnedRoom::leave);
    await(() -> host.unreleased() == 0, Duration.ofSeconds(2));
    return host.unreleased();
  }

  /** Returns false if it is too late for that, since the node has been evicted. */
  private boolean leaveCluster() throws InterruptedException {
    synchronized (this) {
      if (phase == Phase.EVICTED) {
        return false;
      }
      leavingCluster = true;
    }
    client.close();
    unregister();
    if (members.all().size() > 1) {
      Cluster cluster = Cluster.get(system);
      CoordinatedShutdown.get(system).runAll(CoordinatedShutdown.unknownReason());
      await(cluster::isTerminated, config.callTimeout());
    }
    phase = Phase.LEFT;
    return true;
  }

  private void unregister() throws InterruptedException {
    CompletableFuture<Boolean> done =
        Workers.call(
            workers.queries,
            () -> {
              heartbeat.unregister();
              return true;
            });
    await(done::isDone, Duration.ofSeconds(2)); // If that fails, the next node to look does it.
  }

  private void abandonJoin() {
    if (members.all().size() > 1) {
      CoordinatedShutdown.get(system).runAll(CoordinatedShutdown.unknownReason());
    }
    releaseAll();
  }

  private void releaseAll() {
    try {
      client.close();
      if (phase == Phase.EVICTED) {
        unregister();
      }
      PekkoSystem.stop(system);
      host.ready.cancel(false);
      awaitNone(host::unclosed, () -> true);
      workers.shutDown();
      workers.awaitStoreThreads();
    } catch (InterruptedException e) {
      system.terminate();
      workers.shutDown();
      Thread.currentThread().interrupt();
    }
    host.close();
    database.close();
  }

  private boolean isDraining() {
    return phase == Phase.DRAINING;
  }

  /** Waits for a count to reach 0, for as long as it keeps reaching new lows. */
  private void awaitNone(IntSupplier count, BooleanSupplier worthWaiting)
      throws InterruptedException {
    int lowest = Integer.MAX_VALUE;
    long deadline = 0;
    for (int left; worthWaiting.getAsBoolean() && (left = count.getAsInt()) > 0; ) {
      if (left < lowest) {
        lowest = left;
        deadline = System.nanoTime() + config.callTimeout().toNanos();
      } else if (System.nanoTime() - deadline > 0) {
        return;
      }
      MILLISECONDS.sleep(POLL_MILLIS);
    }
  }

  private static boolean await(BooleanSupplier condition, Duration timeout)
      throws InterruptedException {
    long deadline = System.nanoTime() + timeout.toNanos();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - deadline > 0) {
        return false;
      }
      MILLISECONDS.sleep(POLL_MILLIS);
    }
    return true;
  }
}

package io.gameloop.cluster;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.gameloop.GameLoopException;
import io.gameloop.IGameLoopLogger;
import io.gameloop.cluster.Message.Payload;
import io.gameloop.cluster.RoomTable.Checkpoint;
import io.gameloop.inject.GameRoom;
import io.gameloop.runtime.GameLoop;
import io.gameloop.save.GameSave;
import io.gameloop.save.GameSaves;
import io.gameloop.tools.Capture;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One room for one epoch: from this node's claim until it has let the room go. It joins the room's
 * loop to its row, and knows nothing of messages. No method blocks, and futures complete on any
 * thread.
 */
final class OwnedRoom {
  /** How an owner has parted with a room. */
  enum Exit {
    /** The room is still open, and some node will restore it. */
    MOVED,
    /** Its row is deleted. */
    ENDED
  }

  /** The outcome of a checkpoint. It is not accepted if another node has taken the room. */
  record Written(boolean accepted, Map<Long, Long> handled) {}

  private record Snapshot(GameSave save, Extras extras, long revision, long takenAt) {}

  private final Host host;
  private final RoomTable.Row row;
  private final CompletableFuture<Void> closed = new CompletableFuture<>();
  private final CompletableFuture<Exit> left = new CompletableFuture<>();
  private final AtomicBoolean leaving = new AtomicBoolean();
  private final AtomicBoolean warnedOfUnsaved = new AtomicBoolean();
  private final AtomicLong revisions = new AtomicLong();

  /** The number of each sender's latest handled command. It belongs to the loop thread. */
  private final Map<Long, Long> handled = new HashMap<>();

  private volatile @Nullable GameSaves saves;
  private volatile boolean started;
  private volatile boolean stoppedByCluster;
  private volatile long checkpointedAt;

  /** Keeps the row without its save, which would otherwise stay in memory with the room. */
  OwnedRoom(Host host, RoomTable.Row row) {
    this.host = host;
    this.row = new RoomTable.Row(row.id(), row.incarnation(), row.epoch(), true, null, null);
  }

  long incarnation() {
    return row.incarnation();
  }

  long epoch() {
    return row.epoch();
  }

  GameLoop loop() {
    return requireNonNull(saves).loop();
  }

  boolean isRunning() {
    return started && !stoppedByCluster && !closed.isDone();
  }

  /** Returns when the latest stored checkpoint was taken, by {@link System#nanoTime}. */
  long checkpointedAt() {
    return checkpointedAt;
  }

  /** Completes when the loop is destroyed, for any reason, or if the room was never built. */
  CompletableFuture<Void> whenClosed() {
    return closed;
  }

  CompletableFuture<Exit> whenLeft() {
    return left;
  }

  /** Builds the room and restores its checkpoint. If that fails, the room is closed. */
  CompletableFuture<Extras> start(byte @Nullable [] save, @Nullable String extras) {
    host.owned.add(this);
    CompletableFuture.allOf(closed, left).whenComplete((both, failure) -> host.owned.remove(this));
    return host.whenFree(row.id(), closed)
        .thenCompose(free -> Workers.call(host.workers.builders, () -> build(save, extras)))
        .thenCompose(Function.identity())
        .whenComplete(
            (restored, failure) -> {
              if (failure == null) {
                checkpointedAt = System.nanoTime();
                started = true;
              } else if (saves == null) {
                closed.complete(null);
              } else {
                stop();
              }
            });
  }

  private CompletableFuture<Extras> build(byte @Nullable [] bytes, @Nullable String json)
      throws IOException {
    if (stoppedByCluster) {
      throw new CancellationException();
    }
    GameSave save = bytes == null ? null : GameSave.fromBytes(bytes);
    Extras extras = json == null ? Extras.NONE : Extras.fromJson(json);
    handled.putAll(extras.handled());
    CompletableFuture<Void> restored = new CompletableFuture<>();
    CompletableFuture<GameRoom> opened =
        host.open(
            row.id(),
            room -> {
              adopt(room);
              if (save == null || !loop().getConfig().isAutoStart()) {
                restored.complete(null);
              } else {
                relay(restore(save, extras), restored);
              }
            });
    if (stoppedByCluster) {
      stop();
    }
    CompletableFuture<Extras> result = new CompletableFuture<>();
    relay(opened.thenCompose(room -> restored).thenApply(done -> checkStarts(extras)), result);
    return result;
  }

  private void adopt(GameRoom room) {
    saves = GameSaves.of(room.loop(), host.config.saveFormat());
    room.loop()
        .whenDestroyed()
        .thenCompose(destroyed -> room.closeAsync())
        .whenComplete((done, failure) -> closed.complete(null));
  }

  private CompletableFuture<Void> restore(GameSave save, Extras extras) {
    return onLoop(
        () -> requireNonNull(saves).restore(save).thenRun(() -> extras.restorePauses(loop())));
  }

  private Extras checkStarts(Extras extras) {
    if (!loop().getConfig().isAutoStart()) {
      throw new GameLoopException(
          "Its config has autoStart off, but only a started game can be saved. Pause it instead.");
    }
    return extras;
  }

  /** Returns false if the loop's queue is full. The action runs on the loop thread. */
  boolean send(long sender, long number, Object command, Runnable whenHandled) {
    return loop()
        .tools()
        .send(
            command,
            () -> {
              handled.put(sender, number);
              whenHandled.run();
            });
  }

  CompletableFuture<Payload> read(String key) {
    return onLoop(loop().tools()::capture)
        .thenApplyAsync(
            capture -> host.codec.encodeState(stateOf(capture, key), key), host.workers.encoders);
  }

  private static Object stateOf(Capture capture, String key) {
    return capture.state().parts().stream()
        .filter(part -> part.key().equals(key))
        .findFirst()
        .orElseThrow(
            () -> new GameLoopException("It has no saveable with the key " + Text.quote(key) + "."))
        .state();
  }

  /** Returns whether the game, or the application, has begun to close the room. */
  boolean isClosingItself() {
    return started && !stoppedByCluster && host.rooms.find(row.id()).isEmpty();
  }

  /**
   * Takes a snapshot, and encodes it off the loop thread.
   *
   * @return a future that fails if the game cannot be saved, and otherwise has that of the write
   */
  CompletableFuture<CompletableFuture<Written>> checkpoint() {
    return onLoop(this::snapshot)
        .thenCompose(
            snapshot ->
                encode(snapshot, false)
                    .thenApply(
                        checkpoint ->
                            leaving.get()
                                ? new CompletableFuture<Written>()
                                : host.writer
                                    .write(checkpoint)
                                    .thenApply(accepted -> written(snapshot, accepted))));
  }

  private Written written(Snapshot snapshot, boolean accepted) {
    if (accepted) {
      checkpointedAt = snapshot.takenAt();
    }
    return new Written(accepted, snapshot.extras().handled());
  }

  /** Called on the loop thread, so that its continuation runs at the very point of the save. */
  private CompletableFuture<Snapshot> snapshot() {
    return requireNonNull(saves)
        .save()
        .thenApply(
            save -> {
              // Commands from a node that has been removed are dropped, so none can be repeated.
              handled.keySet().removeIf(sender -> !host.members.contains(sender));
              return new Snapshot(
                  save, Extras.of(loop(), handled), revisions.incrementAndGet(), System.nanoTime());
            });
  }

  private CompletableFuture<Checkpoint> encode(Snapshot snapshot, boolean release) {
    return Workers.call(
        host.workers.encoders,
        () -> {
          byte[] bytes = snapshot.save().toBytes();
          warnOfUnsaved(snapshot.save());
          return new Checkpoint(
              row.id(), epoch(), snapshot.revision(), bytes, snapshot.extras().toJson(), release);
        });
  }

  private void warnOfUnsaved(GameSave save) {
    if (!save.unsaved().isEmpty() && warnedOfUnsaved.compareAndSet(false, true)) {
      report(
          IGameLoopLogger.Level.WARNING,
          " will lose what its save leaves out when it moves: "
              + String.join("; ", save.unsaved().stream().limit(5).toList())
              + ". Use command timers, or make these again in restore().",
          null);
    }
  }

  /** Logs a sentence about the room where the game's own errors go. */
  void report(IGameLoopLogger.Level level, String predicate, @Nullable Throwable cause) {
    loop().getConfig().getLogger().log(level, Text.theRoom(row.id()) + predicate, cause);
  }

  /** Saves the room, stops it and frees it. A room that is closing itself ends instead. */
  void leave() {
    if (!leaving.compareAndSet(false, true)) {
      return;
    }
    if (!started) {
      stop();
      relay(release(), left);
      return;
    }
    relay(
        onLoop(this::lastSnapshot)
            .orTimeout(loop().getConfig().getCloseTimeout().toNanos(), NANOSECONDS)
            .thenCompose(snapshot -> encode(snapshot, true))
            .handle(this::writeLast)
            .thenCompose(Function.identity()),
        left);
  }

  /** Runs on the loop thread. No frame comes between the save and the stop. */
  private CompletableFuture<Snapshot> lastSnapshot() {
    checkNotClosing();
    loop().publish(new RoomMoving());
    return snapshot()
        .thenApply(
            snapshot -> {
              checkNotClosing();
              stop();
              return snapshot;
            });
  }

  private void checkNotClosing() {
    if (isClosingItself()) {
      throw new CancellationException();
    }
  }

  private CompletableFuture<Exit> writeLast(
      @Nullable Checkpoint checkpoint, @Nullable Throwable failure) {
    host.writer.withdraw(row.id());
    if (checkpoint != null) {
      return host.workers.retry(() -> host.writer.write(checkpoint)).thenApply(done -> Exit.MOVED);
    } else if (isClosingItself()) {
      // Rooms that were all closed at once have ended with their server, and must come back.
      return host.rooms.isClosed() ? release() : closed.thenCompose(done -> delete());
    }
    report(
        IGameLoopLogger.Level.ERROR,
        " could not be saved in order to move, so it goes back to its last checkpoint.",
        Workers.unwrap(requireNonNull(failure)));
    stop();
    return release();
  }

  /** Deletes the row of a room that is not running, since its start has failed. */
  void end() {
    if (leaving.compareAndSet(false, true)) {
      relay(delete(), left);
    }
  }

  /** Stops the room and leaves the store as it is, because that has a later epoch by now. */
  void discard() {
    if (leaving.compareAndSet(false, true)) {
      stop();
      left.complete(Exit.MOVED);
    }
  }

  /** The stop comes first, because closing listeners would let the game play on. */
  private void stop() {
    stoppedByCluster = true;
    if (saves == null) {
      return;
    }
    GameLoop loop = loop();
    try {
      loop.stopAsync();
      loop.execute(loop::closeAsync);
    } catch (RejectedExecutionException fullOrClosed) {
      loop.closeAsync();
    }
  }

  private CompletableFuture<Exit> release() {
    return inStore(() -> host.table.release(row.id(), epoch())).thenApply(rows -> Exit.MOVED);
  }

  private CompletableFuture<Exit> delete() {
    return inStore(() -> host.table.delete(row.id(), epoch()))
        .thenApply(gone -> gone ? Exit.ENDED : Exit.MOVED);
  }

  private <T> CompletableFuture<T> inStore(Callable<T> statement) {
    return host.workers.retry(() -> Workers.call(host.workers.queries, statement));
  }

  /** Begins some work on the loop thread, and returns a plain future of its outcome. */
  private <T extends @Nullable Object> CompletableFuture<T> onLoop(
      Callable<CompletableFuture<T>> work) {
    CompletableFuture<T> outcome = new CompletableFuture<>();
    try {
      relay(loop().call(work).thenCompose(Function.identity()), outcome);
    } catch (RejectedExecutionException fullOrClosed) {
      outcome.completeExceptionally(fullOrClosed);
    }
    return outcome;
  }

  private static <T extends @Nullable Object> void relay(
      CompletableFuture<T> from, CompletableFuture<T> to) {
    from.whenComplete(
        (value, failure) -> {
          if (failure == null) {
            to.complete(value);
          } else {
            to.completeExceptionally(failure);
          }
        });
  }
}

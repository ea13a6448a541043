package io.gameloop.inject;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.gameloop.GameLoopException;
import io.gameloop.Subscription;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.RoomTable.Claim;
import io.gameloop.inject.RoomTable.Reservation;
import io.gameloop.internal.clock.Nanos;
import io.gameloop.internal.error.Checks;
import io.gameloop.internal.error.Text;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Opens, finds and closes a server's rooms by id. Each room is a child container with a loop of its
 * own, usually on a shared {@link io.gameloop.host.LoopPool}. A room that fails, at its start or
 * later, closes without affecting the others.
 *
 * <p>A caller that stops waiting for a room, by cancelling or by being interrupted, gives it up.
 * The room is then closed, unless another caller is waiting for it too. If its start is blocking a
 * thread, its id and its place are free after the close timeout even though it has not closed.
 *
 * <p>This class is thread-safe. A room is built on the thread that opens it, under no lock. Opening
 * one with a blank id throws {@link IllegalArgumentException}.
 */
public final class GameRooms implements AutoCloseable {
  private final RoomFactory factory;
  private final RoomTable table;
  private final RoomWatchers watchers = new RoomWatchers();

  /**
   * Creates an empty set of rooms with the default config.
   *
   * @param adapter supplies every room's frames, such as {@code pool.hz(20)}
   * @param maxRooms the most that may exist at once
   * @param factory builds a container that owns a loop with the setup's config and adapter, and
   *     returns its starter, started or not
   * @throws IllegalArgumentException if the maximum is not above 0
   */
  public GameRooms(
      IUpdateAdapter adapter, int maxRooms, Function<? super RoomSetup, GameLoopStarter> factory) {
    this(adapter, maxRooms, GameLoopConfig.defaults(), factory);
  }

  /**
   * Creates an empty set of rooms.
   *
   * @param adapter supplies every room's frames, such as {@code pool.hz(20)}
   * @param maxRooms the most that may exist at once
   * @param config the settings for every room, except for the name, which is the room's id
   * @param factory builds a container that owns a loop with the setup's config and adapter, and
   *     returns its starter, started or not
   * @throws IllegalArgumentException if the maximum is not above 0
   */
  public GameRooms(
      IUpdateAdapter adapter,
      int maxRooms,
      GameLoopConfig config,
      Function<? super RoomSetup, GameLoopStarter> factory) {
    if (maxRooms <= 0) {
      throw new IllegalArgumentException("maxRooms must be above 0, but is " + maxRooms);
    }
    this.factory =
        new RoomFactory(
            requireNonNull(adapter, "adapter"),
            requireNonNull(config, "config"),
            requireNonNull(factory, "factory"));
    this.table = new RoomTable(maxRooms, Nanos.of(config.getCloseTimeout()));
  }

  /**
   * Builds a room and waits for its start.
   *
   * @param id any text that is not blank
   * @return the room
   * @throws RoomLimitException if the maximum is reached
   * @throws GameLoopException if the id is taken, if the room failed to start, or if the thread is
   *     interrupted, which gives the room up and leaves the interrupt set
   * @throws IllegalStateException after {@link #close()}, or inside a loop's callback
   */
  public GameRoom open(String id) {
    checkMayWait("open", id);
    Reservation reservation = table.claimNew(id);
    return awaitStarted(reservation, build(reservation));
  }

  /**
   * Builds a room and starts it, without waiting for that.
   *
   * @param id any text that is not blank
   * @return a future that completes on the room's loop thread once the room has started. It fails
   *     if {@link #open} would have refused the room, or with the cause of a failed start.
   *     Cancelling it, or completing it yourself as {@code orTimeout} does, gives the room up.
   */
  public CompletableFuture<GameRoom> openAsync(String id) {
    Checks.notBlank(id, "id");
    try {
      Reservation reservation = table.claimNew(id);
      GameRoom room = build(reservation);
      CompletableFuture<GameRoom> opened = room.starter().startAsync().thenApply(started -> room);
      opened.whenComplete(
          (result, failure) -> {
            if (result != room) {
              giveUp(reservation);
            }
          });
      return opened;
    } catch (GameLoopException | IllegalStateException refusal) {
      CompletableFuture<GameRoom> refused = new CompletableFuture<>();
      refused.completeExceptionally(refusal);
      return refused;
    }
  }

  /**
   * Returns the room of an id, and opens it if there is none. Threads that ask together get the
   * same room. If the room is closing, this waits for that and opens a new one.
   *
   * @param id any text that is not blank
   * @return the room, started
   * @throws RoomLimitException if there is no such room and the maximum is reached
   * @throws GameLoopException if the room failed to start or is stuck closing, or if the thread is
   *     interrupted, which gives the room up and leaves the interrupt set
   * @throws IllegalStateException after {@link #close()}, or inside a loop's callback
   */
  public GameRoom findOrOpen(String id) {
    checkMayWait("findOrOpen", id);
    while (true) {
      Claim claim = table.claim(id);
      Reservation reservation = claim.reservation();
      if (claim.isNew()) {
        return awaitStarted(reservation, build(reservation));
      }
      GameRoom room = awaitBuilt(reservation).orElse(null);
      if (room != null && !claim.isGivenUp() && !room.starter().startup().isClosing()) {
        return awaitStarted(reservation, room);
      } else if (room != null) {
        awaitClosed(reservation, room);
      }
    }
  }

  /**
   * Looks for an open room: one that has started and is not closing.
   *
   * @param id the room's id
   * @return the room, or empty
   */
  public Optional<GameRoom> find(String id) {
    return table.find(requireNonNull(id, "id")).flatMap(Reservation::openRoom);
  }

  /** {@return an immutable copy of the open rooms, in order of id} */
  public List<GameRoom> list() {
    List<GameRoom> open = new ArrayList<>();
    table.all().forEach(reservation -> reservation.openRoom().ifPresent(open::add));
    open.sort(Comparator.comparing(GameRoom::id));
    return Collections.unmodifiableList(open);
  }

  /**
   * Calls a listener exactly once for every room, for tools that must not miss any. For the rooms
   * that exist, including those that are starting or closing, it is called at once on this thread.
   * For each later room it is called on the thread that built the room, before the start unless the
   * factory has started it. If the listener throws, the room's loop reports that and carries on.
   *
   * @param listener may be called on several threads at once; {@link GameLoop#whenDestroyed} tells
   *     it of a room's end
   * @return a subscription that ends the calls when it is closed
   */
  public Subscription watch(Consumer<? super GameRoom> listener) {
    return watchers.add(requireNonNull(listener, "listener"));
  }

  /**
   * {@return the number of rooms that count towards the maximum, including those that are opening
   * or closing}
   */
  public int size() {
    return table.size();
  }

  /** {@return the most rooms that may exist at once} */
  public int getMaxRooms() {
    return table.maxRooms();
  }

  /**
   * Returns whether all rooms have been told to close. This lets a tool tell a room that ends with
   * its server from one that ends by itself.
   *
   * @return true from the moment that {@link #close()} or {@link #closeAsync} is called
   */
  public boolean isClosed() {
    return table.isClosed();
  }

  /**
   * Closes one room, even if it is still starting, and waits as {@link GameRoom#close} does.
   *
   * @param id the room's id
   * @return false if there was no such room
   */
  public boolean close(String id) {
    Optional<GameRoom> room = table.find(requireNonNull(id, "id")).flatMap(Reservation::room);
    room.ifPresent(GameRoom::close);
    return room.isPresent();
  }

  /**
   * Refuses new rooms, and closes all together. The adapter's pool stays open.
   *
   * @return a future that completes when the last room has closed
   */
  public CompletableFuture<Void> closeAsync() {
    return CompletableFuture.allOf(
        table.close().stream().map(GameRooms::closeOnceBuilt).toArray(CompletableFuture<?>[]::new));
  }

  /**
   * Calls {@link #closeAsync} and waits as {@link GameRoom#close} does. All rooms stop at the same
   * time, so it gives up after one close timeout however many are stuck. It may be called again.
   */
  @Override
  public void close() {
    closeAsync();
    if (GameLoop.active().isPresent()) {
      return;
    }
    long askedAt = System.nanoTime();
    long timeout = Nanos.of(factory.config().getCloseTimeout());
    List<GameLoopStarter> built = new ArrayList<>();
    List<Reservation> building = new ArrayList<>();
    for (Reservation reservation : table.all()) {
      Optional<GameRoom> room = reservation.room();
      if (room.isPresent()) {
        built.add(room.get().starter());
      } else {
        building.add(reservation);
      }
    }
    GameLoopStarter.closeAll(built);
    List<GameLoopStarter> builtLater = new ArrayList<>();
    for (Reservation reservation : building) {
      awaitBuilt(reservation, timeout - (System.nanoTime() - askedAt))
          .ifPresent(room -> builtLater.add(room.starter()));
    }
    GameLoopStarter.closeAll(builtLater);
  }

  private GameRoom build(Reservation reservation) {
    GameRoom room = null;
    try {
      GameLoopStarter starter = factory.build(reservation.id);
      starter.startup().afterClose(() -> table.free(reservation));
      room = new GameRoom(reservation.id, starter);
      watchers.announce(room);
      return room;
    } finally {
      if (room == null) {
        table.free(reservation);
      }
      reservation.builder = null;
      reservation.built.complete(Optional.ofNullable(room));
    }
  }

  private GameRoom awaitStarted(Reservation reservation, GameRoom room) {
    try {
      room.starter().startAsync().get();
    } catch (InterruptedException e) {
      throw interrupted(reservation, e);
    } catch (ExecutionException | CancellationException failed) {
      room.starter().start(); // Throws the failure as a starter's callers get it.
    }
    return room;
  }

  private Optional<GameRoom> awaitBuilt(Reservation reservation) {
    if (reservation.builder == Thread.currentThread()) {
      table.giveUp(reservation);
      throw RoomFactory.wronglyBuilt(
          reservation.id, "asks for itself while it is being built. Inject RoomSetup");
    }
    try {
      return reservation.built.get();
    } catch (InterruptedException e) {
      throw interrupted(reservation, e);
    } catch (ExecutionException impossible) {
      throw new AssertionError(impossible);
    }
  }

  /** Returns an empty value if the factory fails, or takes longer than that. */
  private static Optional<GameRoom> awaitBuilt(Reservation reservation, long timeoutNanos) {
    try {
      return reservation.built.get(timeoutNanos, NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return reservation.room();
    } catch (ExecutionException | TimeoutException e) {
      return Optional.empty();
    }
  }

  private void awaitClosed(Reservation reservation, GameRoom room) {
    room.close();
    if (!room.starter().startup().isClosed() && table.holds(reservation)) {
      throw new GameLoopException(
          "The room "
              + Text.quote(room.id())
              + " is stuck closing; its log says where. Use another id.");
    }
  }

  private GameLoopException interrupted(Reservation reservation, InterruptedException cause) {
    giveUp(reservation);
    Thread.currentThread().interrupt();
    return new GameLoopException(
        "The thread was interrupted while it waited for the room "
            + Text.quote(reservation.id)
            + " to open.",
        cause);
  }

  private void giveUp(Reservation reservation) {
    if (table.giveUp(reservation)) {
      closeOnceBuilt(reservation);
    }
  }

  private static CompletableFuture<Void> closeOnceBuilt(Reservation reservation) {
    return reservation.built.thenCompose(
        room -> room.map(GameRoom::closeAsync).orElseGet(() -> completedFuture(null)));
  }

  private static void checkMayWait(String call, String id) {
    Checks.notBlank(id, "id");
    if (GameLoop.active().isPresent()) {
      throw new IllegalStateException(
          call + "() would block a loop's callback until the room has started. Use openAsync().");
    }
  }
}

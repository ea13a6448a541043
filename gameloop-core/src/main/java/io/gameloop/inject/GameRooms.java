package io.gameloop.inject;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.gameloop.GameLoopException;
import io.gameloop.Subscription;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.RoomTable.Claim;
import io.gameloop.inject.RoomTable.Slot;
import io.gameloop.internal.clock.Nanos;
import io.gameloop.internal.error.Checks;
import io.gameloop.internal.error.Text;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A server's rooms, by id: each a child container with a loop of its own, usually on a shared
 * {@link io.gameloop.host.LoopPool}. A room that fails, at its start or later, closes alone.
 *
 * <p>Any thread may call it. A room is built on the thread that opens it, under no lock. Opening
 * one with a blank id throws {@link IllegalArgumentException}.
 */
public final class GameRooms implements AutoCloseable {
  private final RoomFactory factory;
  private final RoomTable table;
  private final RoomWatchers watchers = new RoomWatchers();

  /**
   * Makes an empty set of rooms with the default config.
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
   * Makes an empty set of rooms.
   *
   * @param adapter supplies every room's frames, such as {@code pool.hz(20)}
   * @param maxRooms the most that may exist at once
   * @param config every room's settings, but for the name, which is the room's id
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
    this.table = new RoomTable(maxRooms);
  }

  /**
   * Builds a room and waits for its start.
   *
   * @param id any text that is not blank
   * @return the room
   * @throws RoomLimitException if the maximum is reached
   * @throws GameLoopException if the id is taken, or with the cause if the room failed to start
   * @throws IllegalStateException after {@link #close()}, or inside a loop's callback
   */
  public GameRoom open(String id) {
    checkMayWait("open", id);
    return started(build(table.claimNew(id)));
  }

  /**
   * Builds a room and starts it, without waiting for that.
   *
   * @param id any text that is not blank
   * @return completes on the room's loop thread once it has started; fails if {@link #open} would
   *     have refused it, or with the cause of a failed start. Cancelling it does not close the
   *     room.
   */
  public CompletableFuture<GameRoom> openAsync(String id) {
    Checks.notBlank(id, "id");
    try {
      GameRoom room = build(table.claimNew(id));
      return room.starter().startAsync().thenApply(started -> room);
    } catch (GameLoopException | IllegalStateException refusal) {
      return CompletableFuture.failedFuture(refusal);
    }
  }

  /**
   * Returns the room of an id, and opens it if there is none. Threads that ask together get the
   * same room. If the room is closing, this waits for that and opens a new one.
   *
   * @param id any text that is not blank
   * @return the room, started
   * @throws RoomLimitException if there is no such room and the maximum is reached
   * @throws GameLoopException with the cause if the room failed to start, or if it is stuck closing
   * @throws IllegalStateException after {@link #close()}, or inside a loop's callback
   */
  public GameRoom findOrOpen(String id) {
    checkMayWait("findOrOpen", id);
    while (true) {
      Claim claim = table.claim(id);
      if (claim.isNew()) {
        return started(build(claim.slot()));
      }
      GameRoom room = awaitBuilt(claim.slot()).orElse(null);
      if (room != null && !room.starter().startup().isClosing()) {
        return started(room);
      } else if (room != null) {
        awaitClosed(room);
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
    return table.find(requireNonNull(id, "id")).flatMap(Slot::openRoom);
  }

  /** {@return an immutable copy of the open rooms, in order of id} */
  public List<GameRoom> list() {
    return table.all().stream()
        .flatMap(slot -> slot.openRoom().stream())
        .sorted(Comparator.comparing(GameRoom::id))
        .toList();
  }

  /**
   * Tells a listener of every room, once, for tools that must miss none. It hears at once, on this
   * thread, of those that exist, starting and closing ones too. It hears of each later one on the
   * thread that built it, before the start unless the factory has started it. What it throws is
   * reported by that room's loop, and the room goes on.
   *
   * @param listener may be called on several threads at once; {@link GameLoop#whenDestroyed} tells
   *     it of a room's end
   * @return closing it ends the calls
   */
  public Subscription watch(Consumer<? super GameRoom> listener) {
    return watchers.add(requireNonNull(listener, "listener"));
  }

  /** {@return how many rooms count towards the maximum: those opening and closing too} */
  public int size() {
    return table.size();
  }

  /** {@return the most rooms that may exist at once} */
  public int getMaxRooms() {
    return table.maxRooms();
  }

  /**
   * Closes one room, even if it is still starting, and waits as {@link GameRoom#close} does.
   *
   * @param id the room's id
   * @return false if there was no such room
   */
  public boolean close(String id) {
    Optional<GameRoom> room = table.find(requireNonNull(id, "id")).flatMap(Slot::room);
    room.ifPresent(GameRoom::close);
    return room.isPresent();
  }

  /**
   * Refuses new rooms, and closes all together. The adapter's pool stays open.
   *
   * @return completes when the last room has closed
   */
  public CompletableFuture<Void> closeAsync() {
    return CompletableFuture.allOf(
        table.close().stream().map(GameRooms::closeOnceBuilt).toArray(CompletableFuture<?>[]::new));
  }

  /**
   * Calls {@link #closeAsync} and waits as {@link GameRoom#close} does. If a room is stuck, it
   * gives up after one close timeout, not one for each room. A second call does nothing more.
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
    List<Slot> building = new ArrayList<>();
    for (Slot slot : table.all()) {
      Optional<GameRoom> room = slot.room();
      if (room.isPresent()) {
        built.add(room.get().starter());
      } else {
        building.add(slot);
      }
    }
    GameLoopStarter.closeAll(built);
    List<GameLoopStarter> builtLater = new ArrayList<>();
    for (Slot slot : building) {
      slot.awaitBuilt(timeout - (System.nanoTime() - askedAt))
          .ifPresent(room -> builtLater.add(room.starter()));
    }
    GameLoopStarter.closeAll(builtLater);
  }

  private GameRoom build(Slot slot) {
    GameRoom room = null;
    try {
      GameLoopStarter starter = factory.build(slot.id);
      starter.startup().afterClose(() -> table.free(slot));
      room = new GameRoom(slot.id, starter);
      watchers.announce(room);
      return room;
    } finally {
      if (room == null) {
        table.free(slot);
      }
      slot.builder = null;
      slot.built.complete(Optional.ofNullable(room));
    }
  }

  private static GameRoom started(GameRoom room) {
    room.starter().start();
    return room;
  }

  private static Optional<GameRoom> awaitBuilt(Slot slot) {
    if (slot.builder == Thread.currentThread()) {
      throw RoomFactory.wronglyBuilt(
          slot.id, "asks for itself while it is being built. Inject RoomSetup");
    }
    return slot.built.join();
  }

  private static void awaitClosed(GameRoom room) {
    room.close();
    if (!room.starter().startup().isClosed()) {
      throw new GameLoopException(
          "The room "
              + Text.quote(room.id())
              + " is stuck closing; its log says where. Use another id.");
    }
  }

  private static CompletableFuture<Void> closeOnceBuilt(Slot slot) {
    return slot.built.thenCompose(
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

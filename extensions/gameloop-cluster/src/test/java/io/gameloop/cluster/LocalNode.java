package io.gameloop.cluster;

import io.gameloop.host.LoopPool;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.inject.GameRooms;
import io.gameloop.inject.RoomSetup;
import io.gameloop.runtime.GameLoopConfig;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.h2.jdbcx.JdbcDataSource;

/** A node of {@link Ledger} rooms in the test's own JVM. */
final class LocalNode implements AutoCloseable {
  /** The long failure timeout keeps a loaded machine from evicting a node. */
  static final ClusterConfig CONFIG =
      ClusterConfig.defaults()
          .withMessages(Ledger.Order.class, Ledger.News.class)
          .withCheckpointInterval(Duration.ofMillis(200))
          .withFailureTimeout(Duration.ofSeconds(20));

  /** What the games and their loops have logged. */
  final List<String> log = new CopyOnWriteArrayList<>();

  final LoopPool pool = new LoopPool(1);
  final GameRooms rooms;
  final RoomCluster cluster;

  /** Replaces the usual room for the ids of which it returns one. */
  volatile Function<RoomSetup, GameLoopStarter> special = setup -> null;

  LocalNode(String name, ClusterConfig config, RoomStore store) {
    rooms =
        new GameRooms(
            pool.hz(50),
            100,
            GameLoopConfig.defaults().withLogger((level, message, cause) -> log.add(message)),
            setup ->
                Optional.ofNullable(special.apply(setup))
                    .orElseGet(() -> Ledger.room(setup, name, log::add)));
    try {
      cluster = RoomCluster.join(config, rooms, store);
    } catch (RuntimeException failure) {
      pool.close();
      throw failure;
    }
  }

  static JdbcDataSource newDatabase() {
    JdbcDataSource source = new JdbcDataSource();
    source.setURL("jdbc:h2:mem:" + UUID.randomUUID() + ";DB_CLOSE_DELAY=-1");
    return source;
  }

  String address() {
    return cluster.status().address();
  }

  RoomRef open(String id) {
    RoomRef room = cluster.room(id);
    room.open().join();
    return room;
  }

  Ledger.State state(String id) {
    return cluster.room(id).read(Ledger.KEY, Ledger.State.class).join();
  }

  List<String> listed() {
    return cluster.list("", 1_000).join().stream().map(RoomListing::id).toList();
  }

  @Override
  public void close() {
    cluster.close();
    rooms.close();
    pool.close();
  }
}

package io.gameloop.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.cluster.Ledger.Append;
import io.gameloop.cluster.Ledger.Appended;
import io.gameloop.host.LoopPool;
import io.gameloop.inject.GameRooms;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the samples of docs/clusters.md. */
class ManualSampleTest {
  private final List<Object> shown = new CopyOnWriteArrayList<>();

  @Test
  void oneNode(@TempDir Path directory) {
    try (LoopPool pool = new LoopPool(1);
        GameRooms rooms =
            new GameRooms(pool.hz(20), 10, setup -> Ledger.room(setup, "a", line -> {}))) {
      ClusterConfig config =
          ClusterConfig.defaults().withMessages(Ledger.Order.class, Ledger.News.class);
      try (RoomCluster cluster = RoomCluster.join(config, rooms, RoomStore.embedded(directory))) {
        RoomRef room = cluster.room("final");
        room.open().join();
        room.subscribe(Appended.class, this::show);
        room.onRestored(() -> room.read("ledger", Ledger.State.class).thenAccept(this::show));
        room.send(new Append("Ada", 1)).join();

        Await.until("the event is shown", () -> shown.contains(new Appended("Ada", 1, 1)));
      }
    }
  }

  /** No node is started with it, since the hosts do not exist. */
  @Test
  void severalNodes() throws Exception {
    SSLContext mutualTls = SSLContext.getDefault();
    ClusterConfig config =
        ClusterConfig.defaults()
            .withAddress("game-2.example", 2551)
            .withSeeds("game-1.example:2551", "game-2.example:2551", "game-3.example:2551")
            .withTls(mutualTls)
            .withMessages(Ledger.Order.class, Ledger.News.class);

    assertThat(config.seeds()).hasSize(3).contains(config.address());
  }

  private void show(Object news) {
    shown.add(news);
  }
}

package io.gameloop.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GameState;
import io.gameloop.PauseReason;
import io.gameloop.cluster.Ledger.Append;
import io.gameloop.runtime.GameLoop;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RestartTest {
  @Test
  void aLoneNodesRoomsGoOnFromTheirLastFrameAndPausedIfTheyWere(@TempDir Path directory) {
    RoomStore store = RoomStore.embedded(directory);
    ClusterConfig config = LocalNode.CONFIG.withCheckpointInterval(Duration.ofHours(1));
    LocalNode first = new LocalNode("a", config, store);
    try (first) {
      first.open("playing").send(new Append("x", 1));
      first.open("paused").send(new Ledger.Pause()).join();
      assertThatThrownBy(() -> new LocalNode("twin", config, store))
          .hasMessageContaining("Another node uses the store");

      first.cluster.drain().join();
      assertThat(first.rooms.size()).isZero();
      assertThat(first.rooms.isClosed()).isFalse();
      assertThatThrownBy(first.cluster.room("playing").open()::join)
          .hasMessageContaining("has left the cluster");
    }

    try (LocalNode second = new LocalNode("b", config, store)) {
      Await.until("they are back with no traffic", () -> second.cluster.status().rooms() == 2);
      assertThat(second.log)
          .containsExactlyInAnyOrderElementsOf(
              first.log.stream().map(line -> line.replace("stopped", "restored")).toList());
      assertThat(second.state("playing").entries().get("x")).containsExactly(1L);
      assertThat(second.state("playing").movesHeard()).isEqualTo(1);
      assertThat(first.log).contains("stopped paused 1 " + second.state("paused").frames());
      GameLoop paused = second.rooms.find("paused").orElseThrow().loop();
      assertThat(paused.getPauseReasons()).containsExactly(PauseReason.CUTSCENE);
      paused.resumeFor(PauseReason.CUTSCENE).join();
      assertThat(paused.getChannelState("weather")).isEqualTo(GameState.PAUSE);
    }
  }

  @Test
  void roomsClosedAllAtOnceComeBackAndStopAgainOnANodeThatIsFenced() throws SQLException {
    DataSource source = LocalNode.newDatabase();
    try (LocalNode node = new LocalNode("a", LocalNode.CONFIG, RoomStore.jdbc(source))) {
      node.open("kept");
      node.rooms.close();
      node.cluster.whenTerminated().join();
    }

    try (LocalNode node = new LocalNode("b", LocalNode.CONFIG, RoomStore.jdbc(source))) {
      Await.until("it is back", () -> node.rooms.find("kept").isPresent());
      new Database(source, () -> {}).update("DELETE FROM gameloop_nodes");
      assertThatThrownBy(node.cluster.whenTerminated()::join).hasMessageContaining("evicted");
      assertThat(node.rooms.size()).isZero();
    }
  }
}

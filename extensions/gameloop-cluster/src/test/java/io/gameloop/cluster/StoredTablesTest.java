package io.gameloop.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.PauseReason;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens the stores that earlier releases wrote. Add a fixture for each version, and edit none. */
class StoredTablesTest {
  private static final Path VERSION_ONE = Path.of("src/test/resources/tables-1");

  @Test
  void anEmbeddedStoreOfVersionOneOpensWhole(@TempDir Path directory) throws Exception {
    Files.copy(VERSION_ONE.resolve("rooms.mv.db"), directory.resolve("rooms.mv.db"));
    assertHoldsTheRoom(RoomStore.embedded(directory));
  }

  @Test
  @Postgres.Required
  void postgresTablesOfVersionOneOpenWhole() throws Exception {
    Postgres postgres = new Postgres();
    try (var connection = postgres.source.getConnection();
        var sql = connection.createStatement()) {
      sql.execute(Files.readString(VERSION_ONE.resolve("postgresql.sql")));
    }
    assertHoldsTheRoom(RoomStore.jdbc(postgres.source));
  }

  @Test
  void tablesOfALaterReleaseAreRefusedAndLeftAlone() throws SQLException {
    DataSource source = LocalNode.newDatabase();
    Database database = new Database(source, () -> {});
    Schema.migrate(database);
    database.update("INSERT INTO gameloop_schema (version) VALUES (?)", Schema.VERSION + 1);

    assertThatThrownBy(() -> new LocalNode("b", LocalNode.CONFIG, RoomStore.jdbc(source)))
        .hasMessageContainingAll("have version " + (Schema.VERSION + 1), "Upgrade");
    assertThat(database.query("SELECT id FROM gameloop_nodes", row -> row.getLong(1))).isEmpty();
  }

  private static void assertHoldsTheRoom(RoomStore store) {
    try (LocalNode node = new LocalNode("b", LocalNode.CONFIG, store)) {
      Await.until("it is back", () -> node.cluster.status().rooms() == 1);
      assertThat(node.listed()).containsExactly("finale ü");
      Ledger.State state = node.state("finale ü");
      assertThat(state.nodes()).containsExactly("a", "b");
      assertThat(state.entries()).isEqualTo(Map.of("x", List.of(1L, 2L)));
      assertThat(state.frames()).isPositive();

      var room = node.rooms.find("finale ü").orElseThrow();
      assertThat(room.loop().getPauseReasons()).containsExactly(PauseReason.CUTSCENE);
      Duration alarm =
          room.loop().call(() -> room.resolve(Ledger.class).save().alarm().remaining()).join();
      assertThat(alarm).isBetween(Duration.ofHours(23), Duration.ofDays(1));
    }
  }
}

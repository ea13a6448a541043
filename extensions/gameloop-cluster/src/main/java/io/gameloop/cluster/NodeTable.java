package io.gameloop.cluster;

import java.sql.SQLException;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.List;

/**
 * The table of nodes that may own rooms, as one of them uses it. Each call blocks.
 *
 * <p>A node is fenced by deleting its row. Through the foreign key of the rooms' table, that one
 * statement frees all its rooms, has its writes refused, and keeps it from claiming any again.
 */
final class NodeTable {
  /**
   * A node that has not been fenced.
   *
   * @param silence the time since its last heartbeat, by the database's clock
   */
  record Row(long id, String address, Duration silence) {}

  private final Database database;
  private final long self;

  NodeTable(Database database, long self) {
    this.database = database;
    this.self = self;
  }

  List<Row> all() throws SQLException {
    return database.query(
        "SELECT id, address, seen_at, CURRENT_TIMESTAMP FROM gameloop_nodes",
        row ->
            new Row(
                row.getLong(1),
                row.getString(2),
                Duration.between(
                    row.getObject(3, OffsetDateTime.class),
                    row.getObject(4, OffsetDateTime.class))));
  }

  /** A node does this once in its life. */
  void register(String address) throws SQLException {
    database.update(
        "INSERT INTO gameloop_nodes (id, address, seen_at) VALUES (?, ?, CURRENT_TIMESTAMP)",
        self,
        address);
  }

  /** Returns false if this node has been fenced. */
  boolean heartbeat() throws SQLException {
    String sql = "UPDATE gameloop_nodes SET seen_at = CURRENT_TIMESTAMP WHERE id = ?";
    return database.update(sql, self) == 1;
  }

  /** Does nothing if this node has been fenced itself. Returns whether it did anything. */
  boolean fence(long node) throws SQLException {
    String sql =
        "DELETE FROM gameloop_nodes WHERE id = ?"
            + " AND EXISTS (SELECT 1 FROM gameloop_nodes n WHERE n.id = ?)";
    return database.update(sql, node, self) == 1;
  }

  void remove(long node) throws SQLException {
    database.update("DELETE FROM gameloop_nodes WHERE id = ?", node);
  }
}

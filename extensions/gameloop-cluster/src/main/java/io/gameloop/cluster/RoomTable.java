package io.gameloop.cluster;

import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The table of open rooms, as one node uses it. Each call blocks, and is safe to repeat. */
@SuppressWarnings("ArrayRecordComponent") // A save is never changed, nor compared.
final class RoomTable {
  /** A room's row. It has no save and no extras until its first checkpoint. */
  record Row(
      String id,
      long incarnation,
      long epoch,
      boolean ours,
      byte @Nullable [] save,
      @Nullable String extras) {}

  /**
   * One write of a room.
   *
   * @param revision rises within an epoch, so that a late write cannot replace a newer one
   * @param release whether this is the owner's last, which frees the room
   */
  record Checkpoint(
      String id, long epoch, long revision, byte[] save, String extras, boolean release) {}

  private static final String WRITE =
      """
      MERGE INTO gameloop_rooms r
      USING (VALUES %s) AS v (id, epoch, revision, save, extras, released)
      ON r.id = v.id AND r.epoch = v.epoch AND r.owner = ? AND r.revision <= v.revision
      WHEN MATCHED THEN UPDATE SET
        revision = v.revision, save = v.save, extras = v.extras, saved_at = CURRENT_TIMESTAMP,
        owner = CASE WHEN v.released THEN NULL ELSE r.owner END\
      """;
  private static final String WRITE_VALUES =
      "(CAST(? AS VARCHAR), CAST(? AS BIGINT), CAST(? AS BIGINT), CAST(? AS BYTEA),"
          + " CAST(? AS VARCHAR), CAST(? AS BOOLEAN))";

  private final Database database;
  private final long self;

  RoomTable(Database database, long self) {
    this.database = database;
    this.self = self;
  }

  /** Lists a room, which is then to be claimed. Returns false if it was listed already. */
  boolean create(String id) throws SQLException {
    String sql =
        "INSERT INTO gameloop_rooms (id, incarnation, epoch, owner, revision)"
            + " SELECT ?, NEXTVAL('gameloop_epochs'), 0, ?, 0"
            + " WHERE NOT EXISTS (SELECT 1 FROM gameloop_rooms WHERE id = ?)";
    return database.update(sql, id, self, id) == 1;
  }

  /** Takes a room unless another node has it. Returns null if it is not open. */
  @Nullable Row claim(String id) throws SQLException {
    boolean claimed =
        database.update(
                "UPDATE gameloop_rooms SET owner = ?, epoch = NEXTVAL('gameloop_epochs'),"
                    + " revision = 0 WHERE id = ? AND (owner IS NULL OR owner = ?)",
                self,
                id,
                self)
            == 1;
    List<Row> rows =
        database.query(
            "SELECT incarnation, epoch, owner, save, extras FROM gameloop_rooms WHERE id = ?",
            row ->
                new Row(
                    id,
                    row.getLong(1),
                    row.getLong(2),
                    claimed && row.getLong(3) == self,
                    row.getBytes(4),
                    row.getString(5)),
            id);
    return rows.isEmpty() ? null : rows.get(0);
  }

  /** Writes checkpoints of different rooms in one statement, and returns how many it was let. */
  int write(List<Checkpoint> checkpoints) throws SQLException {
    List<Object> values = new ArrayList<>();
    for (Checkpoint each : checkpoints) {
      Collections.addAll(values, each.id(), each.epoch(), each.revision());
      Collections.addAll(values, each.save(), each.extras(), each.release());
    }
    values.add(self);
    String rows = String.join(", ", Collections.nCopies(checkpoints.size(), WRITE_VALUES));
    return database.update(WRITE.formatted(rows), values.toArray());
  }

  /** Frees a room, and leaves its checkpoint as it is. */
  int release(String id, long epoch) throws SQLException {
    String sql = "UPDATE gameloop_rooms SET owner = NULL WHERE id = ? AND owner = ? AND epoch = ?";
    return database.update(sql, id, self, epoch);
  }

  /** Frees a room that this node may have claimed without hearing of it. */
  int release(String id) throws SQLException {
    String sql = "UPDATE gameloop_rooms SET owner = NULL WHERE id = ? AND owner = ?";
    return database.update(sql, id, self);
  }

  /** Returns whether the room is gone, which it is not if this node has lost it. */
  boolean delete(String id, long epoch) throws SQLException {
    String sql = "DELETE FROM gameloop_rooms WHERE id = ? AND owner = ? AND epoch = ?";
    return database.update(sql, id, self, epoch) == 1
        || database.query("SELECT 1 FROM gameloop_rooms WHERE id = ?", row -> 1, id).isEmpty();
  }

  List<String> unowned(String afterId, int limit) throws SQLException {
    return database.query(
        "SELECT id FROM gameloop_rooms WHERE owner IS NULL AND id > ? ORDER BY id LIMIT ?",
        row -> row.getString(1),
        afterId,
        limit);
  }

  List<RoomListing> list(String afterId, int limit) throws SQLException {
    return database.query(
        "SELECT r.id, n.address, r.saved_at FROM gameloop_rooms r"
            + " LEFT JOIN gameloop_nodes n ON n.id = r.owner WHERE r.id > ? ORDER BY r.id LIMIT ?",
        row ->
            new RoomListing(
                row.getString(1),
                Optional.ofNullable(row.getString(2)),
                Optional.ofNullable(row.getObject(3, OffsetDateTime.class))
                    .map(OffsetDateTime::toInstant)),
        afterId,
        limit);
  }
}

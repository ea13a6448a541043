package io.gameloop.cluster;

import io.gameloop.GameLoopException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/** Makes the tables, and brings those of an earlier release up to date. */
final class Schema {
  /**
   * The statements that lead to each version from the one before. Nodes of the release before go on
   * running meanwhile, so a migration may only add. H2 commits each statement, so all must be safe
   * to repeat.
   */
  private static final List<List<String>> MIGRATIONS =
      List.of(
          List.of(
              "CREATE SEQUENCE IF NOT EXISTS gameloop_epochs",
              """
              CREATE TABLE IF NOT EXISTS gameloop_nodes (
                id BIGINT PRIMARY KEY,
                address VARCHAR NOT NULL,
                seen_at TIMESTAMP WITH TIME ZONE NOT NULL)\
              """,
              """
              CREATE TABLE IF NOT EXISTS gameloop_rooms (
                id VARCHAR PRIMARY KEY,
                incarnation BIGINT NOT NULL,
                epoch BIGINT NOT NULL,
                owner BIGINT REFERENCES gameloop_nodes (id) ON DELETE SET NULL,
                revision BIGINT NOT NULL,
                saved_at TIMESTAMP WITH TIME ZONE,
                save BYTEA,
                extras VARCHAR)\
              """,
              "CREATE INDEX IF NOT EXISTS gameloop_rooms_owner ON gameloop_rooms (owner, id)"));

  static final int VERSION = MIGRATIONS.size();

  private Schema() {}

  /** Nodes that start together take turns: by a lock in PostgreSQL, and by this class's for H2. */
  static synchronized void migrate(Database database) throws SQLException {
    try (Connection connection = database.connect();
        Statement sql = connection.createStatement()) {
      boolean postgres = isPostgres(connection);
      connection.setAutoCommit(false);
      try {
        if (postgres) {
          sql.execute("SET LOCAL idle_in_transaction_session_timeout = '10s'");
          sql.execute("SELECT pg_advisory_xact_lock(hashtext('gameloop_schema'))");
        }
        migrate(sql);
        connection.commit();
      } catch (SQLException | RuntimeException failure) {
        connection.rollback();
        throw failure;
      }
    }
  }

  private static void migrate(Statement sql) throws SQLException {
    sql.execute("CREATE TABLE IF NOT EXISTS gameloop_schema (version INT PRIMARY KEY)");
    int version;
    try (ResultSet row = sql.executeQuery("SELECT MAX(version) FROM gameloop_schema")) {
      version = row.next() ? row.getInt(1) : 0;
    }
    if (version > VERSION) {
      throw new GameLoopException(
          String.format(
              "The store's tables have version %d, but this release of gameloop-cluster knows"
                  + " only up to %d. Upgrade it.",
              version, VERSION));
    }
    while (version < VERSION) {
      for (String statement : MIGRATIONS.get(version++)) {
        sql.execute(statement);
      }
      sql.execute("INSERT INTO gameloop_schema (version) VALUES (" + version + ")");
    }
  }

  private static boolean isPostgres(Connection connection) throws SQLException {
    String product = connection.getMetaData().getDatabaseProductName();
    int major = connection.getMetaData().getDatabaseMajorVersion();
    if (product.equals("H2")) {
      return false;
    } else if (product.equals("PostgreSQL") && major >= 15) {
      return true;
    }
    throw new GameLoopException(
        "The store must be PostgreSQL 15 or later, or H2, but is " + product + " " + major + ".");
  }
}

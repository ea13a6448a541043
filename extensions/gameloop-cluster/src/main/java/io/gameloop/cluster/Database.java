package io.gameloop.cluster;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;

/**
 * Runs statements on the calling thread, each as a transaction of its own. A node that stalled in
 * the middle of a longer transaction would hold locks that keep the others from taking its rooms.
 */
final class Database implements AutoCloseable {
  /** Without it, a connection whose server has vanished would block its thread for good. */
  private static final int NETWORK_TIMEOUT_MILLIS = 15_000;

  interface RowReader<T> {
    T read(ResultSet row) throws SQLException;
  }

  private final DataSource source;
  private final Runnable close;

  Database(DataSource source, Runnable close) {
    this.source = source;
    this.close = close;
  }

  /** Returns the number of rows that changed. */
  int update(String sql, Object... parameters) throws SQLException {
    try (Connection connection = connect();
        PreparedStatement statement = connection.prepareStatement(sql)) {
      bind(statement, parameters);
      return statement.executeUpdate();
    }
  }

  <T> List<T> query(String sql, RowReader<T> reader, Object... parameters) throws SQLException {
    try (Connection connection = connect();
        PreparedStatement statement = connection.prepareStatement(sql)) {
      bind(statement, parameters);
      List<T> rows = new ArrayList<>();
      try (ResultSet results = statement.executeQuery()) {
        while (results.next()) {
          rows.add(reader.read(results));
        }
      }
      return rows;
    }
  }

  Connection connect() throws SQLException {
    Connection connection = source.getConnection();
    try {
      connection.setAutoCommit(true);
      connection.setNetworkTimeout(Runnable::run, NETWORK_TIMEOUT_MILLIS);
      return connection;
    } catch (SQLException e) {
      connection.close();
      throw e;
    }
  }

  private static void bind(PreparedStatement statement, Object[] parameters) throws SQLException {
    for (int i = 0; i < parameters.length; i++) {
      statement.setObject(i + 1, parameters[i]);
    }
  }

  @Override
  public void close() {
    close.run();
  }
}

package io.gameloop.cluster;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.function.Supplier;
import javax.sql.DataSource;

/**
 * Where a cluster keeps its rooms' checkpoints, and the record of which node owns each. This is
 * only a description: {@link RoomCluster#join} connects, and makes the tables if need be.
 */
public final class RoomStore {
  private final Supplier<Database> opener;
  private final boolean embedded;

  private RoomStore(Supplier<Database> opener, boolean embedded) {
    this.opener = opener;
    this.embedded = embedded;
  }

  /**
   * Describes an H2 database inside this process. It serves one node, whose rooms outlive a restart
   * or a crash.
   *
   * @param directory holds the database's files, and is made if need be
   * @return the store
   * @throws IllegalArgumentException if the path has a semicolon, which H2 would take for a setting
   */
  public static RoomStore embedded(Path directory) {
    Path absolute = requireNonNull(directory, "directory").toAbsolutePath().normalize();
    if (absolute.toString().contains(";")) {
      throw new IllegalArgumentException(
          "H2 cannot keep a database in " + absolute + ", since that has a semicolon.");
    }
    return new RoomStore(() -> EmbeddedDatabase.open(absolute), true);
  }

  /**
   * Describes a database that all nodes share: PostgreSQL 15 or later, or H2 in tests. The tables'
   * names begin with {@code gameloop_}. Each cluster needs a database or a schema of its own.
   *
   * @param source should be a pool; a node uses up to 6 connections at once, and never closes the
   *     pool
   * @return the store
   */
  public static RoomStore jdbc(DataSource source) {
    requireNonNull(source, "source");
    return new RoomStore(() -> new Database(source, () -> {}), false);
  }

  Database open() {
    return opener.get();
  }

  boolean isEmbedded() {
    return embedded;
  }
}

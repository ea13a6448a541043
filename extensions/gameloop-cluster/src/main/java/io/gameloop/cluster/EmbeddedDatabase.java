package io.gameloop.cluster;

import io.gameloop.GameLoopException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.h2.jdbcx.JdbcConnectionPool;

/** Opens the H2 database of a lone node. No other class needs H2 on the class path. */
final class EmbeddedDatabase {
  // Without the first, H2 loses the latest commits in a crash. Without the second, its shutdown
  // hook closes the database while a drain is still writing.
  private static final String SETTINGS = ";WRITE_DELAY=0;DB_CLOSE_ON_EXIT=FALSE";

  /** H2 locks other processes out, but would let two nodes of this one share the database. */
  private static final Set<Path> IN_USE = ConcurrentHashMap.newKeySet();

  private EmbeddedDatabase() {}

  static Database open(Path directory) {
    Path real;
    try {
      real = Files.createDirectories(directory).toRealPath();
    } catch (IOException e) {
      throw new GameLoopException("The store's directory " + directory + " cannot be made.", e);
    }
    if (!IN_USE.add(real)) {
      throw new GameLoopException(
          "Another node uses the store in " + directory + ". Nodes can share only RoomStore.jdbc.");
    }
    JdbcConnectionPool pool =
        JdbcConnectionPool.create("jdbc:h2:file:" + directory.resolve("rooms") + SETTINGS, "", "");
    return new Database(
        pool,
        () -> {
          pool.dispose();
          IN_USE.remove(real);
        });
  }
}

package io.gameloop.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/**
 * Checks all that a {@link ProcessCluster} has done so far. It goes by what the games saved and the
 * processes printed, and never by the cluster's own epochs and counters.
 */
final class History {
  /** A stored save: the nodes that its room had run on, and its frames. */
  private record Write(List<String> nodes, long frames) {}

  private final ProcessCluster cluster;

  /** Has the database keep a line for every checkpoint that it accepts. */
  History(ProcessCluster cluster) throws SQLException {
    this.cluster = cluster;
    Schema.migrate(cluster.postgres.database);
    cluster.postgres.database.update(
        """
        CREATE TABLE writes (turn BIGSERIAL, room TEXT, nodes TEXT[], frames BIGINT);
        CREATE FUNCTION note_write() RETURNS TRIGGER LANGUAGE plpgsql AS $$
          DECLARE state JSONB := jsonb_path_query_first(
            convert_from(NEW.save, 'UTF8')::JSONB, 'strict $.** ? (exists(@.movesHeard))');
          BEGIN
            INSERT INTO writes (room, nodes, frames) VALUES (NEW.id,
              ARRAY(SELECT jsonb_array_elements_text(state -> 'nodes')),
              (state ->> 'frames')::BIGINT);
            RETURN NEW;
          END $$;
        CREATE TRIGGER note_write AFTER UPDATE OF save ON gameloop_rooms
          FOR EACH ROW EXECUTE FUNCTION note_write();
        """);
  }

  void check() throws Exception {
    cluster.awaitCommands();
    for (String room : LedgerServer.BUSY) {
      checkCommands(room);
      checkEvents(room);
    }
    for (String room : LedgerServer.ALL) {
      checkWrites(room);
    }
  }

  /** Returns the frames of a room's latest stored save of a generation. */
  long lastStoredFrames(String room, int generation) throws SQLException {
    return writesOf(room).stream()
        .filter(write -> write.nodes().size() == generation)
        .reduce((earlier, later) -> later)
        .orElseThrow()
        .frames();
  }

  /** Each node's commands are there once and in order, and all of them unless that node crashed. */
  private void checkCommands(String room) throws Exception {
    Map<ServerProcess, Long> handled = new HashMap<>();
    cluster.started.forEach(sender -> handled.put(sender, sender.handledBy(room)));
    Ledger.State state = cluster.running.values().iterator().next().read(room);
    for (ServerProcess sender : cluster.started) {
      List<Long> numbers = state.entries().getOrDefault(sender.name, List.of());
      String what = "the commands of " + sender.name + " in " + room;
      assertThat(numbers)
          .as(what)
          .isEqualTo(LongStream.rangeClosed(1, numbers.size()).boxed().toList());
      if (!sender.crashed) {
        assertThat((long) numbers.size()).as(what).isGreaterThanOrEqualTo(handled.get(sender));
        assertThat(sender.printed("failed " + room + " "))
            .as(what)
            .allMatch(failure -> failure.contains("has left the cluster"));
      }
    }
  }

  /** No subscriber has heard an earlier owner after a later one. */
  private void checkEvents(String room) {
    for (ServerProcess subscriber : cluster.started) {
      assertThat(subscriber.printed("heard " + room + " ").stream().map(Integer::valueOf).toList())
          .as("the owners of %s that %s has heard", room, subscriber.name)
          .isSorted();
    }
  }

  /** The saves form one line of descent, and each owner began with the last of the one before. */
  private void checkWrites(String room) throws SQLException {
    Await.until(room + " is stored", () -> !writesOf(room).isEmpty());
    List<Write> writes = writesOf(room);
    for (int i = 1; i < writes.size(); i++) {
      Write before = writes.get(i - 1);
      Write write = writes.get(i);
      assertThat(write.frames())
          .as("the frames of " + room)
          .isGreaterThanOrEqualTo(before.frames());
      if (!write.nodes().equals(before.nodes())) {
        List<String> earlier = new ArrayList<>(write.nodes());
        String owner = earlier.remove(earlier.size() - 1);
        assertThat(earlier).as("the owners of %s before %s", room, owner).isEqualTo(before.nodes());
        assertThat(named(owner).printed("restored " + room + " "))
            .as("what %s restored of %s", owner, room)
            .contains(before.nodes().size() + " " + before.frames());
      }
    }
  }

  private ServerProcess named(String name) {
    return cluster.started.stream().filter(each -> each.name.equals(name)).findAny().orElseThrow();
  }

  private List<Write> writesOf(String room) throws SQLException {
    return cluster.postgres.database.query(
        "SELECT nodes, frames FROM writes WHERE room = ? ORDER BY turn",
        row -> new Write(List.of((String[]) row.getArray(1).getArray()), row.getLong(2)),
        room);
  }
}

package io.gameloop.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GameLoopException;
import io.gameloop.Subscription;
import io.gameloop.cluster.Ledger.Append;
import io.gameloop.cluster.Ledger.Appended;
import io.gameloop.cluster.Ledger.Noise;
import io.gameloop.runtime.GameLoop;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.stream.LongStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Tests what one node does. They share it, each with rooms of its own. */
class LoneNodeTest {
  private static final DataSource SOURCE = LocalNode.newDatabase();
  private static final Database DATABASE = new Database(SOURCE, () -> {});
  private static LocalNode node;

  @BeforeAll
  static void join() {
    node = new LocalNode("a", LocalNode.CONFIG, RoomStore.jdbc(SOURCE));
  }

  @AfterAll
  static void leave() {
    node.close();
  }

  private static void assertFails(CompletableFuture<?> call, String... words) {
    assertThatThrownBy(call::join)
        .cause()
        .isInstanceOf(GameLoopException.class)
        .hasMessageContainingAll(words);
  }

  private static GameLoop loopOf(String id) {
    return node.rooms.find(id).orElseThrow().loop();
  }

  private static long revisionOf(String id) throws SQLException {
    String sql = "SELECT revision FROM gameloop_rooms WHERE id = ?";
    return DATABASE.query(sql, row -> row.getLong(1), id).get(0);
  }

  @Test
  void callsTakeEffectInOrderWithoutWaitingForEachOther() {
    RoomRef room = node.cluster.room("in order");
    room.open();
    LongStream.rangeClosed(1, 1_000).forEach(number -> room.send(new Append("x", number)));
    CompletableFuture<Ledger.State> state = room.read(Ledger.KEY, Ledger.State.class);
    room.end();
    CompletableFuture<Void> late = room.send(new Append("x", 0));
    room.open();
    room.send(new Append("y", 1));

    assertThat(state.join().entries().get("x"))
        .isEqualTo(LongStream.rangeClosed(1, 1_000).boxed().toList());
    assertFails(late, "is not open");
    assertThat(node.state("in order").entries()).containsOnlyKeys("y");
  }

  @Test
  void openingAnOpenRoomChangesNothing() {
    node.open("twice").send(new Append("x", 1)).join();
    node.open("twice");
    assertThat(node.state("twice").entries()).containsKey("x");
  }

  @Test
  void aRoomThatIsNotOpenRefusesCallsAndIsNotOpenedByThem() {
    RoomRef room = node.cluster.room("nobody");
    assertFails(room.send(new Append("x", 1)), "\"nobody\" is not open");
    assertFails(room.read(Ledger.KEY, Ledger.State.class), "is not open");
    room.end().join();
    assertThat(node.listed()).doesNotContain("nobody");
  }

  @Test
  void aLateCommandDoesNotReviveARoomThatClosedItself() {
    RoomRef room = node.open("quits");
    room.send(new Ledger.Quit()).join();
    Await.until("it is gone", () -> node.rooms.find("quits").isEmpty());
    room.send(new Append("x", 1)).handle((done, failure) -> true).join();
    Await.until("it is not listed", () -> !node.listed().contains("quits"));
    assertFails(room.send(new Append("x", 2)), "is not open");
    assertThat(node.rooms.find("quits")).isEmpty();
  }

  @Test
  void idsAreOnlyText() {
    for (String id :
        List.of(
            "'; DROP TABLE gameloop_rooms; --", "..", "$a/b?c#d%2F*", "a\nb", "😀".repeat(128))) {
      node.open(id).send(new Append(id, 1)).join();
      assertThat(node.state(id).entries()).containsOnlyKeys(id);
      assertThat(node.listed()).contains(id);
    }
    for (String id : List.of("", " ", "a\0b", "\ud83d", "x".repeat(257))) {
      assertThatIllegalArgumentException().isThrownBy(() -> node.cluster.room(id));
    }
  }

  @Test
  void roomsAreListedInPagesWithTheirNodeAndCheckpoint() {
    List.of("page-1", "page-2", "page-3").forEach(node::open);
    Await.until(
        "one is checkpointed",
        () -> node.cluster.list("page-1", 1).join().get(0).lastCheckpoint().isPresent());
    assertThat(node.cluster.list("page-1", 2).join())
        .allMatch(room -> room.node().orElseThrow().equals(node.address()))
        .extracting(RoomListing::id)
        .containsExactly("page-2", "page-3");
    assertThatIllegalArgumentException().isThrownBy(() -> node.cluster.list("", 0));
  }

  @Test
  void onlyListedTypesOfABoundedSizeAreSent() {
    RoomRef room = node.open("listed");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> room.send("text"))
        .withMessageContainingAll("java.lang.String", "withMessages");
    assertThatIllegalArgumentException().isThrownBy(() -> room.subscribe(String.class, e -> {}));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> room.send(new Append("x".repeat(Codec.MAX_BYTES), 1)))
        .withMessageContaining("past the limit");
  }

  @Test
  void aReadNamesAMissingKeyAndLeavesTimersOut() {
    RoomRef room = node.open("reads");
    room.send(new Ledger.Alarm());
    assertThat(node.state("reads").alarm()).isNull();
    assertFails(room.read("score", Integer.class), "no saveable with the key \"score\"");
    assertFails(room.read(Ledger.KEY, Integer.class), "cannot be read as java.lang.Integer");
  }

  @Test
  void aRoomThatFailsToStartIsNotLeftOpen() {
    node.special =
        setup -> {
          if (setup.id().equals("no map")) {
            throw new IllegalStateException("There is no such map");
          }
          return null;
        };
    assertFails(node.cluster.room("no map").open(), "could not open", "There is no such map");
    assertFails(node.cluster.room("no map").send(new Append("x", 1)), "is not open");
    assertThat(node.listed()).doesNotContain("no map");
  }

  @Test
  void aRoomListensToItsEventsOnlyWhileSomeoneElseDoes() {
    RoomRef room = node.open("events");
    GameLoop loop = loopOf("events");
    int own = loop.snapshot().subscriptions().size();
    List<Long> heard = new CopyOnWriteArrayList<>();
    List<Boolean> onLoop = new CopyOnWriteArrayList<>();
    Subscription subscription =
        room.subscribe(
            Appended.class,
            event -> {
              onLoop.add(GameLoop.active().isPresent());
              heard.add(event.number());
            });
    LongStream.rangeClosed(1, 100).forEach(number -> room.send(new Append("x", number)));

    Await.until("all are heard", () -> heard.size() == 100);
    assertThat(heard).isSorted();
    assertThat(onLoop).containsOnly(false);
    assertThat(loop.snapshot().subscriptions()).hasSize(own + 1);
    subscription.close();
    Await.until("it stops listening", () -> loop.snapshot().subscriptions().size() == own);
  }

  @Test
  void aStuckSubscriberLosesTheOldestEventsAndHoldsNothingUp() {
    CompletableFuture<Void> gate = new CompletableFuture<>();
    List<Object> slow = new CopyOnWriteArrayList<>();
    List<Noise> quick = new CopyOnWriteArrayList<>();
    RoomRef room = node.open("noisy");
    room.subscribe(
        Ledger.News.class,
        event -> {
          gate.join();
          slow.add(event);
        });
    node.cluster.room("noisy").subscribe(Noise.class, quick::add);
    for (int round = 1; round <= 4; round++) {
      room.send(new Ledger.Shout(500)).join();
      int expected = 500 * round;
      Await.until("the quick one has all", () -> quick.size() == expected);
    }
    room.send(new Append("x", 1)).join();
    gate.complete(null);

    Await.until("the newest is heard", () -> slow.contains(new Appended("x", 1, 1)));
    assertThat(slow).hasSizeLessThanOrEqualTo(Listeners.MAX_EVENTS + 1);
  }

  @Test
  void whatASaveLeavesOutIsWarnedOfOnce() throws SQLException {
    node.open("dreams").send(new Ledger.Daydream()).join();
    long before = revisionOf("dreams");
    Await.until("several checkpoints have it", () -> revisionOf("dreams") > before + 3);
    assertThat(node.log).filteredOn(line -> line.contains("\"dreams\" will lose")).hasSize(1);
  }

  @Test
  void aCheckpointThatWillNotRestoreIsKeptAndReportedUntilItIsMended() throws SQLException {
    node.open("model").send(new Append("x", 7)).join();
    long before = revisionOf("model");
    Await.until("it is stored", () -> revisionOf("model") > before + 1);
    String select = "SELECT save FROM gameloop_rooms WHERE id = ?";
    byte[] good = DATABASE.query(select, row -> row.getBytes(1), "model").get(0);
    byte[] bad = new String(good, UTF_8).replace("\"frames\"", "\"flames\"").getBytes(UTF_8);
    for (String id : List.of("broken", "hopeless")) {
      DATABASE.update(
          "INSERT INTO gameloop_rooms (id, incarnation, epoch, revision, save)"
              + " VALUES (?, 1, 1, 1, ?)",
          id,
          bad);
    }

    RoomRef room = node.cluster.room("broken");
    assertFails(room.open(), "cannot be restored", "checkpoint is kept", "frames");
    assertFails(room.send(new Append("x", 8)), "cannot be restored");
    Await.until("it is reported", () -> node.cluster.status().brokenRooms().contains("broken"));
    assertThat(DATABASE.query(select, row -> row.getBytes(1), "broken").get(0)).isEqualTo(bad);

    node.cluster.room("hopeless").end().join();
    DATABASE.update("UPDATE gameloop_rooms SET save = ? WHERE id = 'broken'", good);
    Await.until("none is broken", () -> node.cluster.status().brokenRooms().isEmpty());
    assertThat(node.state("broken").entries().get("x")).containsExactly(7L);
    assertThat(node.listed()).doesNotContain("hopeless");
  }

  @Test
  void aRoomWhoseWriteIsRefusedStopsAndComesBackWithEachCommandOnce() throws Exception {
    RoomRef room = node.open("taken");
    CountDownLatch restored = new CountDownLatch(1);
    room.onRestored(restored::countDown);
    Await.until("it is stored", () -> revisionOf("taken") > 0);
    long refused = node.cluster.status().refusedWrites();
    room.send(new Append("x", 1)).join();
    DATABASE.update("UPDATE gameloop_rooms SET owner = NULL WHERE id = 'taken'");
    room.send(new Append("x", 2)).join();

    restored.await();
    assertThat(node.cluster.status().refusedWrites()).isGreaterThan(refused);
    assertThat(node.state("taken").entries().get("x")).containsExactly(1L, 2L);
    assertThat(node.state("taken").nodes()).hasSize(2);
  }
}

package io.gameloop.debugger;

import static io.gameloop.debugger.Games.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.coroutine.Routine;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameRooms;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ViewTest {
  @AutoClose private final GameLoop loop = new GameLoop(Games.QUIET);
  @AutoClose private final GameDebugger debugger = GameDebugger.open(loop);
  private final Client client = new Client(debugger);

  @Test
  void anyTextArrivesUnchanged() {
    String text = "\"\\\n\t\0 </script> é 🎮 \ud800";
    loop.setSubState(text);
    assertThat(client.view("", "subState")).isEqualTo(text);
  }

  @Test
  void aHugeTextIsCut() {
    loop.setSubState("x".repeat(1_000_000));
    assertThat(client.view("", "subState")).isEqualTo("x".repeat(20_000) + "…");
  }

  @Test
  void anErrorInEveryFrameIsCountedAndHidesNoOther() {
    loop.add(new Games.Thrower(new IllegalStateException("always")));
    loop.once(
        Duration.ofMillis(100),
        () -> {
          throw new ArithmeticException("once");
        });
    loop.startAsync();
    loop.step(100);
    assertThat(client.column("", "summary", "errors"))
        .containsExactly(
            "java.lang.ArithmeticException: once", "java.lang.IllegalStateException: always");
    assertThat(client.column("", "count", "errors")).containsExactly(1L, 100L);
  }

  private static void explode() {
    throw new IllegalStateException();
  }

  @Test
  void unrelatedCoroutinesAreKeptApartEvenIfTheyFailInTheSameHelper() {
    loop.startAsync();
    for (int i = 0; i < 3; i++) {
      loop.startCoroutine(Routine.action(() -> explode()));
    }
    loop.startCoroutine(Routine.action(() -> explode()));
    loop.step(1);
    assertThat(client.column("", "count", "errors")).containsExactly(1L, 3L);
    assertThat(client.column("", "place", "errors"))
        .allMatch(place -> place.toString().matches(".*lambda.*\\(ViewTest.java:\\d+\\)"));
  }

  @Test
  void onlyTheLatestErrorsAreKept() {
    loop.startAsync();
    for (int i = 1; i <= 30; i++) {
      loop.startCoroutine(
          Routine.action(
                  () -> {
                    throw new IllegalStateException();
                  })
              .repeat(i));
    }
    loop.step(1);
    assertThat(client.column("", "source", "errors"))
        .hasSize(20)
        .startsWith("repeat(30)")
        .endsWith("repeat(11)");
  }

  @Test
  void anExceptionThatCannotDescribeItselfDoesNotBreakThePage() {
    class Unprintable extends RuntimeException {
      @Override
      public String getMessage() {
        throw new UnsupportedOperationException();
      }
    }
    loop.add(new Games.Thrower(new Unprintable()));
    loop.startAsync();
    loop.step(1);
    assertThat(client.view("", "errors", 0, "summary"))
        .asString()
        .contains("Unprintable", "cannot be read");
  }

  @Test
  void theFilterFindsOneOfManyChannels() {
    for (int i = 0; i < 1000; i++) {
      loop.setChannelTimeScale("player-" + i, 2);
    }
    assertThat(client.column("", "name", "channels")).hasSize(Page.SIZE);
    assertThat(client.column("filter=PLAYER-999", "name", "channels"))
        .containsExactly("player-999");
  }

  @Test
  void pollsShareALargeLoopsSnapshotWhileItsCountersStayFresh() {
    for (int i = 0; i < 100_000; i++) {
      loop.add(new Games.Counter());
    }
    RecentSnapshots snapshots = new RecentSnapshots();
    Page page = new Page("", 0);
    Reading first = snapshots.get(loop, page, Arrangement.PLAIN);
    assertThat(client.column("", "name", "systems", "rows")).hasSize(Page.SIZE);
    assertThat(snapshots.get(loop, page, Arrangement.PLAIN)).isSameAs(first);
    assertThat(RecentSnapshots.life(loop.stats(), Arrangement.PLAIN))
        .isEqualTo(Duration.ofMillis(5200));
    assertThat(client.view("order=cost", "listsEvery")).asString().startsWith("26000");
    snapshots.expire();
    assertThat(snapshots.get(loop, page, Arrangement.PLAIN)).isNotSameAs(first);

    assertThat(client.view("", "stats", "frames")).isEqualTo(0L);
    loop.step(1);
    assertThat(client.view("", "stats", "frames")).isEqualTo(1L);
  }

  @Test
  void aRoomsErrorsAreKeptFromItsOpeningUntilItCloses() {
    try (GameRooms rooms = Games.rooms(IUpdateAdapter.MANUAL, 5);
        GameDebugger server = GameDebugger.open(rooms)) {
      Client browser = new Client(server);
      GameLoop room = rooms.open("a&b").loop();
      room.add(new Games.Thrower(new IllegalStateException("early")));
      room.step(1);
      assertThat(browser.column("room=a%26b", "count", "errors")).containsExactly(1L);

      rooms.close("a&b");
      assertThat(browser.get("view?room=a%26b").status()).isEqualTo(404);
      eventually(() -> assertThat(browser.view("", "open")).isEqualTo(0L));

      rooms.open("a&b");
      assertThat(browser.column("room=a%26b", "count", "errors")).isEmpty();
    }
  }
}

package io.gameloop.testkit.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;

import io.gameloop.GameState;
import io.gameloop.IGameLoop;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.host.LoopPool;
import io.gameloop.inject.GameRoom;
import io.gameloop.inject.GameRooms;
import io.gameloop.inject.RoomSetup;
import io.gameloop.runtime.GameLoop;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A child container that owns a loop. */
abstract class RoomRules<C> extends LevelRules<C> {
  @Test
  void eachRoomOwnsALoopWithItsOwnSystemsAndNoneOfTheLobbys() {
    C lobby = lobby(Blueprint.EMPTY.holding(new Probe.Alpha("lobby", journal)));

    C first = started(room(lobby, byHand("first"), Blueprint.EMPTY.holding(alpha)));
    C second = started(room(lobby, byHand("second"), Blueprint.EMPTY.holding(beta)));

    assertNotSame(loopOf(first), loopOf(second));
    assertSame(loopOf(first), get(first, IGameLoop.class));
    assertEquals("first", loopOf(first).getConfig().getName());
    assertNextFrameTicks(loopOf(first), "alpha");
    assertNextFrameTicks(loopOf(second), "beta");
  }

  @Test
  void closingARoomLeavesItsSiblingPlaying() {
    C lobby = lobby(Blueprint.EMPTY);
    C first = started(room(lobby, byHand("first"), Blueprint.EMPTY.holding(alpha)));
    C second = started(room(lobby, byHand("second"), Blueprint.EMPTY.holding(beta)));
    GameLoop firstLoop = loopOf(first);

    close(first);

    assertEquals(GameState.DESTROYED, firstLoop.getState());
    journal.assertHas("alpha.onStopGame", "alpha.onDestroy");
    assertNextFrameTicks(loopOf(second), "beta");
  }

  @Test
  void roomsShareAPoolAndCloseTogether() {
    try (LoopPool pool = new LoopPool(1)) {
      try (GameRooms rooms = roomsOn(pool.hz(200))) {
        rooms.open("a");
        rooms.open("b");

        assertSame(journal.await("a.tick"), journal.await("b.tick"));
        assertEquals(List.of("a", "b"), rooms.list().stream().map(GameRoom::id).toList());
      }

      assertEquals(Set.of("a.onStopGame", "b.onStopGame"), Set.copyOf(journal.of("onStopGame")));
      if (closesSingletons()) {
        journal.await("a.close");
        journal.await("b.close");
      }
    }
  }

  @Test
  void aRoomThatFailsToStartTouchesNoOther() {
    try (GameRooms rooms = roomsOn(IUpdateAdapter.MANUAL)) {
      GameRoom sound = rooms.open("sound");

      assertFailsSaying(() -> rooms.open("broken"), "no map");

      assertEquals(List.of(sound), rooms.list());
      assertEquals(1, rooms.size());
      assertNextFrameTicks(sound.loop(), "sound");
    }
  }

  private GameRooms roomsOn(IUpdateAdapter adapter) {
    C lobby = lobby(Blueprint.EMPTY);
    return new GameRooms(
        adapter,
        2,
        config,
        setup -> {
          Probe system = new Probe.Alpha(setup.id(), journal);
          if (setup.id().equals("broken")) {
            system.whenStarted = transition -> fail(new IllegalStateException("no map"));
          }
          return starter(room(lobby, setup, Blueprint.EMPTY.holding(system)));
        });
  }

  private RoomSetup byHand(String id) {
    return new RoomSetup(id, config.withName(id), IUpdateAdapter.MANUAL);
  }
}

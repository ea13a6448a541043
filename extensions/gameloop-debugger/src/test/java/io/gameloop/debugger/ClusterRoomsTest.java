package io.gameloop.debugger;

import static io.gameloop.debugger.Games.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameRooms;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Gives the debugger a list of rooms as a cluster's store would. */
class ClusterRoomsTest {
  @AutoClose private final GameRooms rooms = Games.rooms(IUpdateAdapter.MANUAL, 5);
  @AutoClose private final GameDebugger debugger = GameDebugger.open(rooms);
  private final TreeSet<String> ids = new TreeSet<>();
  private volatile boolean storeIsAway;

  private CompletableFuture<List<String>> list(String afterId, int limit) {
    return storeIsAway
        ? CompletableFuture.failedFuture(new IllegalStateException("no database"))
        : CompletableFuture.completedFuture(
            ids.tailSet(afterId, false).stream().limit(limit).toList());
  }

  private void showCluster(GameDebugger on) {
    Instant checkpoint = Instant.now().minusSeconds(600);
    on.showCluster(
        this::list,
        id -> id,
        id -> Optional.of(id.equals("mine") ? "node-a:2551" : "node-b:2551"),
        id -> Optional.of(checkpoint));
  }

  @Test
  void showsNodesAndCheckpointsAndKeepsThemWhileTheStoreIsAway() throws IOException {
    Chromium browser = Chromium.sharedOrSkip();
    ids.addAll(List.of("mine", "another"));
    rooms.open("mine");
    showCluster(debugger);

    browser.open(debugger);
    browser.awaitText("#rooms tbody tr:nth-child(1)", "mine", "node-a:2551", "10 min ago");
    browser.awaitText("#rooms tbody tr:nth-child(2)", "another", "Elsewhere", "node-b:2551");
    storeIsAway = true;
    browser.awaitText("#cluster-problem", "out of date", "no database");
    browser.photograph("cluster");
    browser.click("#rooms a");
    browser.awaitText("#placement", "Node node-a:2551", "last checkpoint 10 min ago");
    assertThat(browser.complaints()).isEmpty();
    browser.leave();
  }

  @Test
  void readsEveryPageOfALargeCluster() {
    for (int i = 0; i < 12_000; i++) {
      ids.add("match-" + i);
    }
    showCluster(debugger);
    eventually(() -> assertThat(new Client(debugger).view("", "elsewhere")).isEqualTo(12_000L));
  }

  @Test
  void theDebuggerOfOneLoopRefusesACluster() {
    try (GameDebugger single = GameDebugger.open(rooms.open("mine").loop())) {
      assertThatThrownBy(() -> showCluster(single))
          .isInstanceOf(IllegalStateException.class)
          .hasMessageContaining("GameRooms");
    }
  }
}

package io.gameloop.examples.matchserver;

import io.gameloop.cluster.RoomCluster;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** Reads a match's score from whichever node runs it, and holds no web thread while it waits. */
@RestController
final class ScoreRoute {
  private final RoomCluster cluster;

  ScoreRoute(RoomCluster cluster) {
    this.cluster = cluster;
  }

  @GetMapping("/matches/{id}/score")
  CompletableFuture<Map<Integer, Integer>> score(@PathVariable String id) {
    if (!id.matches(PlayerSocket.NAME)) {
      throw noSuchMatch();
    }
    return cluster
        .room(id)
        .read(Arena.SAVE_KEY, Arena.Saved.class)
        .thenApply(Arena.Saved::score)
        .exceptionally(
            failure -> {
              throw failure.toString().contains(" is not open")
                  ? noSuchMatch()
                  : new ResponseStatusException(HttpStatus.SERVICE_UNAVAILABLE, null, failure);
            });
  }

  private static ResponseStatusException noSuchMatch() {
    return new ResponseStatusException(HttpStatus.NOT_FOUND, "No such match is open.");
  }
}

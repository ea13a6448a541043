package io.gameloop.examples.matchserver;

import io.gameloop.inject.GameRoom;
import io.gameloop.inject.GameRooms;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** Reads a match's score on the match's own thread, and holds no web thread while it waits. */
@RestController
final class ScoreRoute {
  private final GameRooms matches;

  ScoreRoute(GameRooms matches) {
    this.matches = matches;
  }

  @GetMapping("/matches/{id}/score")
  CompletableFuture<Map<Integer, Integer>> score(@PathVariable String id) {
    try {
      GameRoom room = matches.find(id).orElseThrow(ScoreRoute::noSuchMatch);
      return room.loop().call(room.resolve(Arena.class)::save).thenApply(Arena.Saved::score);
    } catch (RejectedExecutionException closedJustNow) {
      throw noSuchMatch();
    }
  }

  private static ResponseStatusException noSuchMatch() {
    return new ResponseStatusException(HttpStatus.NOT_FOUND, "No such match is open.");
  }
}

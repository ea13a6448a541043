package io.gameloop.examples.matchserver;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.gameloop.IGameLateTickable;
import io.gameloop.IGameStoppedListener;
import io.gameloop.Transition;
import io.gameloop.inject.RoomSetup;
import io.gameloop.runtime.GameLoop;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Seats a room's players, sends them each step's state, and closes the room once they have gone.
 */
final class Match implements IGameLateTickable, IGameStoppedListener {
  static final int MAX_PLAYERS = 8;
  private static final Logger log = LoggerFactory.getLogger(Match.class);

  private final String id;
  private final GameLoop loop;
  private final Arena arena;
  private final Limits limits;
  private float secondsEmpty;
  private boolean over;

  Match(RoomSetup room, GameLoop loop, Arena arena, Limits limits) {
    this.id = room.id();
    this.loop = loop;
    this.arena = arena;
    this.limits = limits;
  }

  void seat(Connection player) {
    if (over) {
      player.close(Refusals.ENDING);
    } else if (arena.players().size() == MAX_PLAYERS) {
      player.close(Refusals.MATCH_FULL);
    } else {
      player.playAs(arena.add(player));
    }
  }

  @Override
  public void lateTick(float deltaTime) {
    arena.players().removeIf(Connection::isClosed);
    State state = arena.state(loop.getFixedStepIndex());
    arena.players().forEach(player -> player.offer(state));

    secondsEmpty = arena.players().isEmpty() ? secondsEmpty + deltaTime : 0;
    if (secondsEmpty * 1000 > limits.emptyTimeout().toMillis()) {
      loop.closeAsync();
    }
  }

  @Override
  public void onStopGame(Transition transition) {
    over = true;
    log.info("Match {} stopped with the score {}", id, arena.score());
    CompletableFuture<?>[] goodbyes =
        arena.players().stream()
            .map(player -> player.close(Refusals.STOPPING))
            .toArray(CompletableFuture<?>[]::new);
    // Shutdown waits for the goodbyes, but not for a client that has stopped reading.
    transition.waitFor(CompletableFuture.allOf(goodbyes).completeOnTimeout(null, 1, SECONDS));
  }
}

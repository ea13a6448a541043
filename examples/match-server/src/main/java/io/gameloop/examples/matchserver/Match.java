package io.gameloop.examples.matchserver;

import io.gameloop.GameState;
import io.gameloop.GameSystem;
import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameLateTickable;
import io.gameloop.IGameSaveable;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameStoppedListener;
import io.gameloop.Transition;
import io.gameloop.examples.matchserver.Event.Dismissed;
import io.gameloop.examples.matchserver.Event.Reason;
import io.gameloop.examples.matchserver.Event.Update;
import io.gameloop.runtime.GameLoop;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Seats a room's players, publishes each frame's state, and closes the room once they have gone.
 * Its channel keeps real time in a pause, so that all this goes on while the arena stands still.
 */
@GameSystem(channel = Match.CHANNEL)
final class Match
    implements IGameStartedListener,
        IGameCommandHandler<Command>,
        IGameLateTickable,
        IGameStoppedListener,
        IGameSaveable<Match.Saved> {
  static final String CHANNEL = "Seats";
  static final int MAX_PLAYERS = 8;
  private static final Logger log = LoggerFactory.getLogger(Match.class);

  /** It has no connection while its player is away. Times are those of the channel's clock. */
  record Seat(int player, String token, @Nullable String connection, long heardAt) {}

  record Saved(List<Seat> seats, long occupiedAt) {}

  private final GameLoop loop;
  private final Arena arena;
  private final Limits limits;
  private final Map<Integer, Seat> seats = new TreeMap<>();
  private long occupiedAt;

  Match(GameLoop loop, Arena arena, Limits limits) {
    this.loop = loop;
    this.arena = arena;
    this.limits = limits;
  }

  @Override
  public void onStartGame(Transition transition) {
    loop.setChannelTickWhenPaused(CHANNEL, true);
    loop.setChannelUnscaled(CHANNEL, true);
    log.info("Match {} runs on this node", loop.getConfig().getName());
  }

  @Override
  public Class<Command> getCommandType() {
    return Command.class;
  }

  @Override
  public void handle(Command command) {
    Seat seat = find(each -> command.connection().equals(each.connection())).orElse(null);
    if (command instanceof Command.Join join) {
      join(join);
    } else if (seat == null) {
      // Events may be lost, so a connection that goes on sending is told again.
      loop.publish(new Dismissed(command.connection(), Reason.SILENT));
    } else if (command instanceof Command.Steer steer) {
      arena.steer(seat.player(), steer.dx(), steer.dy());
    } else if (command instanceof Command.Heartbeat) {
      put(seat.player(), seat.token(), seat.connection());
    } else {
      vacate(seat);
    }
  }

  private void join(Command.Join join) {
    Seat held =
        find(each -> !each.token().isEmpty() && each.token().equals(join.token())).orElse(null);
    if (held != null) {
      dismiss(held, Reason.REPLACED);
      put(held.player(), held.token(), join.connection());
      arena.setAway(held.player(), false);
    } else if (seats.size() < MAX_PLAYERS) {
      put(arena.add(), join.token(), join.connection());
    } else {
      loop.publish(new Dismissed(join.connection(), Reason.FULL));
    }
  }

  /** Keeps the seat for its player, unless they have no token to come back with. */
  private void vacate(Seat seat) {
    if (seat.token().isEmpty()) {
      free(seat);
    } else {
      put(seat.player(), seat.token(), null);
      arena.setAway(seat.player(), true);
    }
  }

  private void free(Seat seat) {
    seats.remove(seat.player());
    arena.remove(seat.player());
  }

  @Override
  public void lateTick(float deltaTime) {
    // A stopped game cannot be saved, so the match ends, and its name is free for a new one.
    if (loop.getState() == GameState.STOP) {
      seats.values().forEach(seat -> dismiss(seat, Reason.STOPPED));
      loop.closeAsync();
      return;
    }
    Map<String, Integer> players = new HashMap<>();
    for (Seat seat : List.copyOf(seats.values())) {
      long silence = now() - seat.heardAt();
      if (seat.connection() == null) {
        if (silence > limits.seatTimeout().toNanos()) {
          free(seat);
        }
      } else if (silence > limits.heartbeatTimeout().toNanos()) {
        dismiss(seat, Reason.SILENT);
        vacate(seat);
      } else {
        players.put(seat.connection(), seat.player());
      }
    }
    loop.publish(new Update(arena.state(), players));

    if (!seats.isEmpty()) {
      occupiedAt = now();
    } else if (now() - occupiedAt > limits.emptyTimeout().toNanos()) {
      loop.closeAsync();
    }
  }

  @Override
  public void onStopGame(Transition transition) {
    String name = loop.getConfig().getName();
    log.info("Match {} stopped on this node with the score {}", name, arena.save().score());
  }

  private Optional<Seat> find(Predicate<Seat> wanted) {
    return seats.values().stream().filter(wanted).findFirst();
  }

  private void put(int player, String token, @Nullable String connection) {
    seats.put(player, new Seat(player, token, connection, now()));
  }

  private void dismiss(Seat seat, Reason reason) {
    if (seat.connection() != null) {
      loop.publish(new Dismissed(seat.connection(), reason));
    }
  }

  /** The clock is part of a save, so the time that a deploy takes costs nobody a seat. */
  private long now() {
    return loop.getChannelTimeNanos(CHANNEL);
  }

  @Override
  public String getSaveKey() {
    return "seats";
  }

  @Override
  public Class<Saved> getSaveType() {
    return Saved.class;
  }

  @Override
  public Saved save() {
    return new Saved(List.copyOf(seats.values()), occupiedAt);
  }

  @Override
  public void restore(Saved saved) {
    seats.clear();
    saved.seats().forEach(seat -> seats.put(seat.player(), seat));
    occupiedAt = saved.occupiedAt();
  }
}

package io.gameloop.examples.matchserver;

import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameFixedTickable;
import io.gameloop.examples.matchserver.State.Point;
import io.gameloop.inject.RoomSetup;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The rules: run about and collect coins. Only the room's loop calls this, so it needs no locks.
 */
final class Arena implements IGameFixedTickable, IGameCommandHandler<Steer> {
  private static final int WIDTH = 800;
  private static final int HEIGHT = 500;
  private static final int RADIUS = 16;
  private static final int REACH = 28;
  private static final int COINS = 5;
  private static final float UNITS_PER_SECOND = 260;

  private static final class Runner {
    final int id;
    Point at;
    int dx;
    int dy;
    int score;

    Runner(int id, Point at) {
      this.id = id;
      this.at = at;
    }
  }

  private final Map<Connection, Runner> runners = new LinkedHashMap<>();
  private final List<Point> coins = new ArrayList<>();
  private final Random random;
  private int lastId;

  Arena(RoomSetup room) {
    random = new Random(room.id().hashCode());
    while (coins.size() < COINS) {
      coins.add(somewhere());
    }
  }

  /** Returns the new player's id. */
  int add(Connection player) {
    runners.put(player, new Runner(++lastId, somewhere()));
    return lastId;
  }

  /** A live view: removing a connection removes its runner. */
  Set<Connection> players() {
    return runners.keySet();
  }

  @Override
  public Class<Steer> getCommandType() {
    return Steer.class;
  }

  @Override
  public void handle(Steer steer) {
    Runner runner = runners.get(steer.player());
    if (runner != null) {
      runner.dx = steer.dx();
      runner.dy = steer.dy();
    }
  }

  @Override
  public void fixedTick(float fixedDeltaTime) {
    for (Runner runner : runners.values()) {
      double stride =
          UNITS_PER_SECOND * fixedDeltaTime / Math.max(1, Math.hypot(runner.dx, runner.dy));
      runner.at =
          new Point(
              inside(runner.at.x() + runner.dx * stride, WIDTH),
              inside(runner.at.y() + runner.dy * stride, HEIGHT));
      for (int i = 0; i < COINS; i++) {
        Point coin = coins.get(i);
        if (Math.hypot(coin.x() - runner.at.x(), coin.y() - runner.at.y()) < REACH) {
          runner.score++;
          coins.set(i, somewhere());
        }
      }
    }
  }

  State state(long step) {
    return new State(
        step,
        runners.values().stream().map(r -> new State.Player(r.id, r.at, r.score)).toList(),
        List.copyOf(coins));
  }

  Map<Integer, Integer> score() {
    return runners.values().stream().collect(Collectors.toMap(r -> r.id, r -> r.score));
  }

  private Point somewhere() {
    return new Point(
        random.nextInt(RADIUS, WIDTH - RADIUS), random.nextInt(RADIUS, HEIGHT - RADIUS));
  }

  private static int inside(double position, int size) {
    return (int) Math.round(Math.max(RADIUS, Math.min(size - RADIUS, position)));
  }
}

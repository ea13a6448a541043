package io.gameloop.examples.matchserver;

import io.gameloop.GameLoopChannels;
import io.gameloop.GameState;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameSaveable;
import io.gameloop.Transition;
import io.gameloop.examples.matchserver.State.Player;
import io.gameloop.examples.matchserver.State.Point;
import io.gameloop.examples.matchserver.State.Round;
import io.gameloop.runtime.GameLoop;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The rules: whoever collects the most coins wins the round. Only the room's loop calls this, so it
 * needs no locks.
 */
final class Arena implements IGameInitListener, IGameFixedTickable, IGameSaveable<Arena.Saved> {
  static final String SAVE_KEY = "arena";
  private static final int WIDTH = 800;
  private static final int HEIGHT = 500;
  private static final int RADIUS = 16;
  private static final int REACH = 28;
  private static final int COINS = 5;
  private static final float UNITS_PER_SECOND = 260;

  record Runner(Player player, int dx, int dy, boolean away) {
    Runner with(Point at, int score) {
      return new Runner(new Player(player.id(), at, score, player.colour()), dx, dy, away);
    }
  }

  record Saved(
      Map<Integer, Runner> runners, List<Point> coins, Round round, int lastId, long seed) {
    Map<Integer, Integer> score() {
      return runners.values().stream()
          .map(Runner::player)
          .collect(Collectors.toMap(Player::id, Player::score));
    }
  }

  private final GameLoop loop;
  private final Limits limits;
  private Map<Integer, Runner> runners = new TreeMap<>();
  private List<Point> coins = new ArrayList<>();
  private Round round = new Round(0, 0, true, List.of());
  private int lastId;
  private long seed;

  Arena(GameLoop loop, Limits limits) {
    this.loop = loop;
    this.limits = limits;
    this.seed = loop.getConfig().getName().hashCode();
  }

  /** A restart calls this too, so the same players begin again. */
  @Override
  public void onInit(Transition transition) {
    beginRound(1);
  }

  /** Returns the new player's id. */
  int add() {
    int colour =
        IntStream.range(0, Match.MAX_PLAYERS)
            .filter(free -> runners.values().stream().allMatch(r -> r.player().colour() != free))
            .findFirst()
            .orElseThrow();
    lastId++;
    runners.put(lastId, new Runner(new Player(lastId, somewhere(), 0, colour), 0, 0, false));
    return lastId;
  }

  void steer(int id, int dx, int dy) {
    runners.computeIfPresent(id, (same, runner) -> new Runner(runner.player(), dx, dy, false));
  }

  void setAway(int id, boolean away) {
    runners.computeIfPresent(id, (same, runner) -> new Runner(runner.player(), 0, 0, away));
  }

  void remove(int id) {
    runners.remove(id);
  }

  @Override
  public void fixedTick(float seconds) {
    if (runners.values().stream().allMatch(Runner::away)) {
      return; // The clock waits for them.
    }
    if (!round.over()) {
      runners.replaceAll((id, runner) -> runner.away() ? runner : run(runner, seconds));
    }
    if (round.secondsLeft() > seconds) {
      round =
          new Round(round.number(), round.secondsLeft() - seconds, round.over(), round.winners());
    } else if (round.over()) {
      beginRound(round.number() + 1);
    } else {
      round = new Round(round.number(), limits.breakTime().toMillis() / 1e3, true, leaders());
    }
  }

  private Runner run(Runner runner, float seconds) {
    double stride = UNITS_PER_SECOND * seconds / Math.max(1, Math.hypot(runner.dx(), runner.dy()));
    Point from = runner.player().at();
    Point at =
        new Point(
            inside(from.x() + runner.dx() * stride, WIDTH),
            inside(from.y() + runner.dy() * stride, HEIGHT));
    int score = runner.player().score();
    for (int i = 0; i < COINS; i++) {
      if (Math.hypot(coins.get(i).x() - at.x(), coins.get(i).y() - at.y()) < REACH) {
        score++;
        coins.set(i, somewhere());
      }
    }
    return runner.with(at, score);
  }

  private void beginRound(int number) {
    round = new Round(number, limits.roundTime().toMillis() / 1e3, false, List.of());
    runners.replaceAll((id, runner) -> runner.with(somewhere(), 0));
    coins.clear();
    while (coins.size() < COINS) {
      coins.add(somewhere());
    }
  }

  private List<Integer> leaders() {
    List<Player> all = runners.values().stream().map(Runner::player).toList();
    int best = all.stream().mapToInt(Player::score).reduce(1, Math::max);
    return all.stream().filter(player -> player.score() == best).map(Player::id).toList();
  }

  State state() {
    boolean paused = loop.getChannelState(GameLoopChannels.DEFAULT) == GameState.PAUSE;
    return new State(
        loop.getFixedStepIndex(), players(false), players(true), List.copyOf(coins), round, paused);
  }

  private List<Player> players(boolean away) {
    return runners.values().stream().filter(r -> r.away() == away).map(Runner::player).toList();
  }

  /** A generator's state cannot be saved, but a seed can. */
  private Point somewhere() {
    SplittableRandom random = new SplittableRandom(seed++);
    return new Point(
        random.nextInt(RADIUS, WIDTH - RADIUS), random.nextInt(RADIUS, HEIGHT - RADIUS));
  }

  private static int inside(double position, int size) {
    return (int) Math.round(Math.max(RADIUS, Math.min(size - RADIUS, position)));
  }

  @Override
  public String getSaveKey() {
    return SAVE_KEY;
  }

  @Override
  public Class<Saved> getSaveType() {
    return Saved.class;
  }

  @Override
  public Saved save() {
    return new Saved(new TreeMap<>(runners), List.copyOf(coins), round, lastId, seed);
  }

  @Override
  public void restore(Saved saved) {
    runners = new TreeMap<>(saved.runners());
    coins = new ArrayList<>(saved.coins());
    round = saved.round();
    lastId = saved.lastId();
    seed = saved.seed();
  }
}

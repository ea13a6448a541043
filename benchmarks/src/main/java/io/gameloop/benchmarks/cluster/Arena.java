package io.gameloop.benchmarks.cluster;

import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameSaveable;
import io.gameloop.IGameStoppedListener;
import io.gameloop.IGameTickable;
import io.gameloop.Transition;
import io.gameloop.benchmarks.frames.Particles;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.inject.RoomSetup;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A room as busy as those of the capacity group, which saves eight players. It prints the times of
 * its first and last frames on a node.
 */
final class Arena
    implements IGameSaveable<Arena.State>,
        IGameCommandHandler<Arena.Move>,
        IGameTickable,
        IGameStoppedListener {
  static final GameLoopConfig CONFIG = GameLoopConfig.defaults().withFixedRate(20);

  record Move(int player) {}

  record Player(String name, float x, float y, int score) {}

  record State(long frames, List<Player> players) {}

  private final String id;
  private List<Player> players =
      IntStream.range(0, 8).mapToObj(i -> new Player("Player " + i, i / 7f, i / 3f, 0)).toList();
  private long frames;
  private long lastFrameMillis;

  private Arena(String id) {
    this.id = id;
  }

  static GameLoopStarter room(RoomSetup setup) {
    GameLoop loop = new GameLoop(setup.config());
    for (int i = 0; i < 20; i++) {
      Particles particles = new Particles(i, 64);
      loop.add(
          (IGameTickable)
              delta -> {
                for (int step = 0; step < 16; step++) {
                  particles.step(delta / 16);
                }
              });
    }
    Arena arena = new Arena(setup.id());
    return GameLoopStarter.owning(loop, setup.adapter(), found -> found.singleton("arena", arena));
  }

  @Override
  public void tick(float delta) {
    boolean first = lastFrameMillis == 0;
    lastFrameMillis = System.currentTimeMillis();
    if (first) {
      System.out.println("first " + id + " " + lastFrameMillis + " " + frames);
    }
    frames++;
  }

  @Override
  public void onStopGame(Transition transition) {
    System.out.println("last " + id + " " + lastFrameMillis + " " + frames);
  }

  @Override
  public Class<Move> getCommandType() {
    return Move.class;
  }

  @Override
  public void handle(Move move) {
    Player mover = players.get(move.player());
    Player moved = new Player(mover.name(), mover.x() + 0.1f, mover.y(), mover.score() + 1);
    players = players.stream().map(player -> player.equals(mover) ? moved : player).toList();
  }

  @Override
  public String getSaveKey() {
    return "arena";
  }

  @Override
  public Class<State> getSaveType() {
    return State.class;
  }

  @Override
  public State save() {
    return new State(frames, players);
  }

  @Override
  public void restore(State state) {
    frames = state.frames();
    players = state.players();
  }
}

package io.gameloop.cluster;

import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameSaveable;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameStoppedListener;
import io.gameloop.IGameTickable;
import io.gameloop.PauseReason;
import io.gameloop.TimerHandle;
import io.gameloop.Transition;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.inject.RoomSetup;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A game whose state is its own history: every command that it took, and every node it ran on. */
class Ledger
    implements IGameSaveable<Ledger.State>,
        IGameCommandHandler<Ledger.Order>,
        IGameTickable,
        IGameStartedListener,
        IGameStoppedListener {
  static final String KEY = "ledger";

  sealed interface Order {}

  record Append(String sender, long number) implements Order {}

  record Pause() implements Order {}

  record Quit() implements Order {}

  record Shout(int times) implements Order {}

  /** Starts a timer that a save cannot hold. */
  record Daydream() implements Order {}

  record Alarm() implements Order {}

  sealed interface News {}

  /** The generation is the number of nodes that the room has run on. */
  record Appended(String sender, long number, int generation) implements News {}

  record Noise(int number) implements News {}

  record State(
      long frames,
      List<String> nodes,
      Map<String, List<Long>> entries,
      int movesHeard,
      TimerHandle alarm) {}

  private final String id;
  private final String node;
  private final GameLoop loop;
  private final Consumer<String> log;
  private final List<String> nodes = new ArrayList<>();
  private final Map<String, List<Long>> entries = new TreeMap<>();
  private long frames;
  private int movesHeard;
  private TimerHandle alarm;

  Ledger(String id, String node, GameLoop loop, Consumer<String> log) {
    this.id = id;
    this.node = node;
    this.loop = loop;
    this.log = log;
    nodes.add(node);
  }

  /** Builds a room with no container. */
  static GameLoopStarter room(RoomSetup setup, String node, Consumer<String> log) {
    GameLoop loop = new GameLoop(setup.config());
    return starter(setup, loop, new Ledger(setup.id(), node, loop, log));
  }

  static GameLoopStarter starter(RoomSetup setup, GameLoop loop, Object system) {
    return GameLoopStarter.owning(loop, setup.adapter(), found -> found.singleton(KEY, system));
  }

  @Override
  public void onStartGame(Transition transition) {
    transition.scope().subscribe(RoomMoving.class, moving -> movesHeard++);
  }

  @Override
  public void onStopGame(Transition transition) {
    log.accept("stopped " + id + " " + nodes.size() + " " + frames);
  }

  @Override
  public void tick(float delta) {
    frames++;
  }

  @Override
  public Class<Order> getCommandType() {
    return Order.class;
  }

  @Override
  public void handle(Order order) {
    if (order instanceof Append append) {
      entries.computeIfAbsent(append.sender(), sender -> new ArrayList<>()).add(append.number());
      loop.publish(new Appended(append.sender(), append.number(), nodes.size()));
    } else if (order instanceof Pause) {
      loop.pauseFor(PauseReason.CUTSCENE);
      loop.pauseChannelAsync("weather");
    } else if (order instanceof Quit) {
      loop.closeAsync();
    } else if (order instanceof Shout shout) {
      for (int i = 0; i < shout.times(); i++) {
        loop.publish(new Noise(i));
      }
    } else if (order instanceof Daydream) {
      loop.once(Duration.ofDays(1), () -> {});
    } else {
      alarm = loop.sendAfter(Duration.ofDays(1), new Quit());
    }
  }

  @Override
  public String getSaveKey() {
    return KEY;
  }

  @Override
  public Class<State> getSaveType() {
    return State.class;
  }

  @Override
  public State save() {
    Map<String, List<Long>> copy = new TreeMap<>();
    entries.forEach((sender, numbers) -> copy.put(sender, List.copyOf(numbers)));
    return new State(frames, List.copyOf(nodes), copy, movesHeard, alarm);
  }

  @Override
  public void restore(State state) {
    frames = state.frames();
    movesHeard = state.movesHeard();
    alarm = state.alarm();
    nodes.clear();
    nodes.addAll(state.nodes());
    nodes.add(node);
    entries.clear();
    state.entries().forEach((sender, numbers) -> entries.put(sender, new ArrayList<>(numbers)));
    log.accept("restored " + id + " " + state.nodes().size() + " " + frames);
  }
}

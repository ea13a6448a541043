package io.gameloop.save;

import static io.gameloop.GameLoopChannels.DEFAULT;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofNanos;

import io.gameloop.GamePhase;
import io.gameloop.GameScope;
import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameRenderable;
import io.gameloop.IGameSaveable;
import io.gameloop.IGameScheduler;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameTickRate;
import io.gameloop.IGameTickable;
import io.gameloop.TimerHandle;
import io.gameloop.Transition;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A game that does all that can be saved, at random, and writes down every call that it gets. */
final class RandomGame implements AutoCloseable {
  static final List<String> CHANNELS = List.of("A", "B", "C", "D", "E", "F", "G");

  record UnitSpec(int id, String channel, int priority, boolean inLevel) {}

  record WorldState(long random, int nextId, List<UnitSpec> units, TimerHandle timer) {}

  final GameLoop loop =
      new GameLoop(
          GameLoopConfig.defaults()
              .withFixedTimestep(ofMillis(10))
              .withThrowOnErrors(true)
              .withLogger((level, message, cause) -> {}));
  final GameSaves saves = GameSaves.of(loop);
  final GameScope level = loop.openScope("level");
  final List<String> calls = new ArrayList<>();
  private final Map<UnitSpec, Unit> units = new LinkedHashMap<>();
  private long random;
  private int nextId;
  private TimerHandle timer;

  /** The frame in which a difference is planted, or -1. */
  long plantAt = -1;

  RandomGame(long seed) {
    random = seed;
    loop.add(new World());
    loop.hook(
        GamePhase.RENDER, "plant", () -> nextId += loop.getFrameIndex() == plantAt ? 1000 : 0);
    level.add(new Unit(new UnitSpec(-1, "A", 0, true)), "A");
  }

  private int below(int bound) {
    random = random * 6364136223846793005L + 1442695040888963407L;
    return (int) ((random >>> 33) % bound);
  }

  private void call(String what, String channel) {
    calls.add(
        String.join(
            " ",
            what,
            "frame " + loop.getFrameIndex(),
            "step " + loop.getFixedStepIndex(),
            "time " + loop.getChannelTimeNanos(channel),
            loop.getSubState()));
    if (below(5) == 0) {
      act();
    }
  }

  private void act() {
    String channel = CHANNELS.get(below(CHANNELS.size()));
    Duration time = ofNanos(below(60_000_000));
    float scale = List.of(0.3f, 1 / 3f, 1f, 1.7f).get(below(4));
    List<Unit> all = List.copyOf(units.values());
    Unit unit = all.isEmpty() ? null : all.get(below(all.size()));
    IGameScheduler scope =
        unit == null || unit.own == null || below(2) == 0 ? below(2) == 0 ? loop : level : unit.own;
    switch (below(16)) {
      case 0, 1 -> {
        if (all.size() < 6) {
          spawn(new UnitSpec(nextId++, channel, below(2), below(2) == 0));
        }
      }
      case 2 -> {
        if (unit != null) {
          loop.remove(units.remove(unit.spec));
        }
      }
      case 3, 4 -> scope.sendAfter(time, below(1000), channel);
      case 5 -> {
        if (timer != null) {
          timer.cancel();
        }
        timer = level.sendEvery(time.plusMillis(5), below(1000), channel);
      }
      case 6 ->
          calls.add(timer == null ? "none" : timer.remaining() + " " + timer.reschedule(time));
      case 7 -> Optional.ofNullable(timer).ifPresent(TimerHandle::cancel);
      case 8 -> loop.send(below(1000));
      case 9 -> loop.setTimeScale(scale);
      case 10 -> loop.setChannelTimeScale(channel, scale);
      case 11 -> loop.setChannelFixed(channel, below(2) == 0);
      case 12 -> loop.setChannelTickWhenPaused(channel, below(2) == 0);
      case 13 -> loop.setChannelUnscaled(channel, below(2) == 0);
      default -> loop.setSubState("state" + below(3));
    }
  }

  private void spawn(UnitSpec spec) {
    Unit unit = new Unit(spec);
    units.put(spec, unit);
    (spec.inLevel() ? level : loop).add(unit, spec.channel(), spec.priority());
  }

  @Override
  public void close() {
    loop.close();
  }

  private final class World
      implements IGameSaveable<WorldState>,
          IGameCommandHandler<Integer>,
          IGameTickable,
          IGameInitListener {
    @Override
    public void onInit(Transition transition) {
      transition.scope().subscribe(String.class, event -> call("event " + event, DEFAULT));
    }

    @Override
    public String getSaveKey() {
      return "world";
    }

    @Override
    public Class<WorldState> getSaveType() {
      return WorldState.class;
    }

    @Override
    public WorldState save() {
      return new WorldState(random, nextId, List.copyOf(units.keySet()), timer);
    }

    /** It adds its units in reverse, so that only the loop can put their ties right. */
    @Override
    public void restore(WorldState state) {
      random = state.random();
      nextId = state.nextId();
      timer = state.timer();
      units.values().forEach(loop::remove);
      units.clear();
      for (int i = state.units().size() - 1; i >= 0; i--) {
        spawn(state.units().get(i));
      }
      state.units().forEach(spec -> units.put(spec, units.remove(spec)));
    }

    @Override
    public Class<Integer> getCommandType() {
      return Integer.class;
    }

    @Override
    public void handle(Integer command) {
      call("command " + command, DEFAULT);
    }

    @Override
    public void tick(float deltaTime) {
      call("world " + deltaTime, DEFAULT);
      act();
    }
  }

  private final class Unit
      implements IGameSaveable<Integer>,
          IGameStartedListener,
          IGameFixedTickable,
          IGameTickable,
          IGameTickRate,
          IGameRenderable {
    final UnitSpec spec;
    GameScope own;
    private int steps;

    Unit(UnitSpec spec) {
      this.spec = spec;
    }

    @Override
    public void onStartGame(Transition transition) {
      own = transition.scope();
    }

    @Override
    public String getSaveKey() {
      return "unit " + spec.id();
    }

    @Override
    public Class<Integer> getSaveType() {
      return Integer.class;
    }

    @Override
    public Integer save() {
      return steps;
    }

    @Override
    public void restore(Integer state) {
      steps = state;
    }

    @Override
    public Duration getTickInterval() {
      return ofMillis(2 + 7L * (spec.id() + 1) % 30);
    }

    @Override
    public void fixedTick(float fixedDeltaTime) {
      call(getSaveKey() + " step " + ++steps + " " + fixedDeltaTime, spec.channel());
    }

    @Override
    public void tick(float deltaTime) {
      call(getSaveKey() + " tick " + deltaTime, spec.channel());
    }

    @Override
    public void render(float alpha) {
      calls.add(getSaveKey() + " alpha " + alpha);
    }
  }
}

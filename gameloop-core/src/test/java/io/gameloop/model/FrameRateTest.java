package io.gameloop.model;

import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.all;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.fixedSteps;
import static io.gameloop.coroutine.Routine.frames;
import static io.gameloop.coroutine.Routine.race;
import static io.gameloop.coroutine.Routine.sequence;
import static io.gameloop.coroutine.Routine.until;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.ElementHandle;
import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.IGameFixedTickable;
import io.gameloop.ManualScope;
import io.gameloop.Registration;
import io.gameloop.TimerHandle;
import io.gameloop.coroutine.CoroutineHandle;
import io.gameloop.coroutine.Routine;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A simulation in fixed channels makes the same calls whatever the display does. */
final class FrameRateTest {
  private static final int STEPS = 240;
  private static final List<String> CHANNELS = List.of("Physics", "Rules");

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("model.programs", 40));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void randomGameMakesTheSameCallsAtAnyFrameRate(int seed) {
    List<String> at60 = new Game(seed).play(() -> 1_000_000_000 / 60);
    Random lengths = new Random(seed);

    assertThat(at60).hasSizeGreaterThan(STEPS);
    for (int hz : new int[] {24, 30, 144}) {
      assertThat(new Game(seed).play(() -> 1_000_000_000 / hz)).as("%d Hz", hz).isEqualTo(at60);
    }
    assertThat(new Game(seed).play(() -> lengths.nextInt(80_000_000))).isEqualTo(at60);
  }

  /**
   * Every callback draws from one generator, so a single call out of place changes all after it.
   */
  private static final class Game {
    private final GameLoop loop = new GameLoop(GameLoopConfig.defaults().withThrowOnErrors(true));
    private final Dice dice;
    private final List<String> calls = new ArrayList<>();
    private final List<GameScope> scopes = new ArrayList<>();
    private final List<ManualScope> manual = new ArrayList<>();
    private final List<ElementHandle> elements = new ArrayList<>();
    private final List<TimerHandle> timers = new ArrayList<>();
    private final List<CoroutineHandle> coroutines = new ArrayList<>();
    private int steps;
    private int budget;
    private int made;

    Game(int seed) {
      dice = new Dice(seed);
    }

    List<String> play(LongSupplier frameLength) {
      try (loop) {
        CHANNELS.forEach(channel -> loop.setChannelFixed(channel, true));
        loop.setChannelTimeScale("Rules", dice.among(List.of(0.7f, 1f, 2f)));
        loop.register((IGameFixedTickable) delta -> beginStep())
            .channel("Physics")
            .critical()
            .add();
        loop.startAsync();
        while (steps <= STEPS) {
          loop.frame(frameLength.getAsLong());
          loop.resumeAsync();
        }
        return List.copyOf(calls);
      }
    }

    private void beginStep() {
      steps++;
      budget = 6;
      List.copyOf(manual).forEach(ManualScope::runDue);
      call("step");
      act();
    }

    private void call(String name) {
      if (steps <= STEPS) {
        calls.add(name + "@" + steps + "/" + loop.getChannelTimeNanos("Rules"));
        if (dice.oneIn(3)) {
          act();
        }
      }
    }

    private void act() {
      if (budget-- <= 0) {
        return;
      }
      scopes.removeIf(GameScope::isClosed);
      if (scopes.isEmpty()) {
        scopes.add(loop.openScope("world"));
      }
      GameScope scope = dice.among(scopes);
      String channel = dice.among(CHANNELS);
      String name = "n" + made++;
      Duration time = ofMillis(dice.below(120));
      switch (dice.below(20)) {
        case 0, 1 -> addSystem(scope, channel, name);
        case 2, 3 -> timers.add(scope.once(time, () -> call(name), channel));
        case 4 -> timers.add(scope.every(time.plusMillis(5), () -> call(name), channel));
        case 5, 6 -> coroutines.add(scope.startCoroutine(routine(name, 2), channel));
        case 7 -> scope.subscribe(Integer.class, event -> call(name + ":" + event));
        case 8 -> scope.publish(made);
        case 9 -> dice.withOneOf(timers, timer -> timer.reschedule(time));
        case 10 -> dice.withOneOf(timers, TimerHandle::cancel);
        case 11 -> dice.withOneOf(elements, handle -> handle.setEnabled(!handle.isEnabled()));
        case 12 -> dice.withOneOf(elements, loop::remove);
        case 13 -> scope.setEnabled(!dice.oneIn(3));
        case 14 -> scopes.add(dice.oneIn(3) ? openManual(scope) : scope.openScope(name));
        case 15 -> loop.setSubState(dice.among(List.of("", "Boss")));
        case 16 ->
            dice.withOneOf(
                coroutines, dice.oneIn(3) ? CoroutineHandle::pause : CoroutineHandle::resume);
        case 17 -> dice.withOneOf(timers, timer -> call("left " + timer.remaining()));
        case 18 -> loop.pauseAsync();
        default -> {
          if (dice.oneIn(3)) {
            scope.close();
          }
        }
      }
    }

    private ManualScope openManual(GameScope parent) {
      manual.add(parent.openManualScope("manual"));
      return manual.get(manual.size() - 1);
    }

    private void addSystem(GameScope scope, String channel, String name) {
      IGameFixedTickable system = delta -> call(name + " " + delta);
      Registration plain = scope.register(system).channel(channel).priority(dice.below(3));
      elements.add(
          dice.among(
                  List.<Supplier<Registration>>of(
                      () -> plain,
                      () -> plain.when(() -> made % 3 > 0),
                      () -> plain.subStates("Boss"),
                      () -> plain.states(GameState.PLAY)))
              .get()
              .add());
    }

    private Routine routine(String name, int depth) {
      int mark = made + dice.below(10);
      Routine wait =
          switch (dice.below(depth == 0 ? 4 : 8)) {
            case 0 -> delay(ofMillis(dice.below(80)));
            case 1 -> frames(dice.below(4));
            case 2 -> fixedSteps(dice.below(4));
            case 3 -> until(() -> made > mark);
            case 4 -> race(routine(name + "a", depth - 1), routine(name + "b", depth - 1));
            case 5 -> all(routine(name + "a", depth - 1), routine(name + "b", depth - 1));
            case 6 -> routine(name + "r", depth - 1).repeatWhile(() -> made < mark + 20);
            default -> coroutines.isEmpty() ? frames(1) : Routine.join(dice.among(coroutines));
          };
      return sequence(wait, action(() -> call(name)));
    }
  }
}

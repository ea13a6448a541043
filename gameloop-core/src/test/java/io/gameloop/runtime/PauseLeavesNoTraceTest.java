package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.frames;
import static io.gameloop.coroutine.Routine.future;
import static io.gameloop.coroutine.Routine.race;
import static io.gameloop.coroutine.Routine.sequence;
import static io.gameloop.coroutine.Routine.until;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.ElementHandle;
import io.gameloop.GameScope;
import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameEarlyTickable;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameLateTickable;
import io.gameloop.IGameTickable;
import io.gameloop.coroutine.CoroutineHandle;
import io.gameloop.coroutine.Routine;
import io.gameloop.engine.SceneManager;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whenever a game, a channel or a scope is halted, all its parts have seen the same time. */
final class PauseLeavesNoTraceTest extends LoopFixture {
  enum Site {
    BETWEEN_FRAMES,
    OTHER_THREAD,
    TASK,
    EARLY,
    FIXED,
    TICK_BEFORE,
    TICK_AFTER,
    TIMER,
    LATE
  }

  enum Halt {
    GAME,
    STOP_AND_START,
    CHANNEL,
    SCOPE,
    SCENE
  }

  private final Stopwatch watch = new Stopwatch();
  private GameScope level;
  private Runnable planted;

  static Stream<Object[]> everyHaltAtEverySite() {
    return Stream.of(Halt.values())
        .flatMap(halt -> Stream.of(Site.values()).map(site -> new Object[] {halt, site}));
  }

  @ParameterizedTest
  @MethodSource("everyHaltAtEverySite")
  void timersCoroutinesAndStepsCountTheTimeThatTicksWereGiven(Halt halt, Site site) {
    SceneManager scenes = SceneManager.of(loop);
    scenes.push(transition -> level = transition.scope());
    level.add(watch, GAMEPLAY);
    level.once(ofSeconds(1), () -> journal.add("timer:" + sum(watch.ticks)), GAMEPLAY);
    level.startCoroutine(
        sequence(delay(ofSeconds(1)), action(() -> journal.add("delay:" + sum(watch.ticks)))),
        GAMEPLAY);
    level.startCoroutine(
        sequence(frames(50), action(() -> journal.add("frames:" + watch.ticks.size()))), GAMEPLAY);
    addController(site);
    play();

    for (int i = 0; i < 10; i++) {
      frame(20);
      at(site, () -> set(halt, true, scenes));
      frame(20);
      frame(13);
      at(site == Site.OTHER_THREAD ? site : Site.BETWEEN_FRAMES, () -> set(halt, false, scenes));
      frame(20);
    }
    while (watch.ticks.size() < 50) {
      frame(20);
    }

    heard("timer:1000 delay:1000 frames:50");
    assertThat(sum(watch.fixed)).isEqualTo(1000);
    assertThat(watch.alpha).isZero();
  }

  private void addController(Site site) {
    switch (site) {
      case EARLY -> loop.add((IGameEarlyTickable) delta -> runPlanted());
      case FIXED -> loop.register((IGameFixedTickable) delta -> runPlanted()).high().add();
      case TICK_BEFORE -> loop.register((IGameTickable) delta -> runPlanted()).high().add();
      case TICK_AFTER -> loop.register((IGameTickable) delta -> runPlanted()).low().add();
      case TIMER -> loop.every(ofMillis(1), this::runPlanted);
      case LATE -> loop.add((IGameLateTickable) delta -> runPlanted());
      default -> {}
    }
  }

  private void runPlanted() {
    Runnable action = planted;
    planted = null;
    if (action != null) {
      action.run();
    }
  }

  private void at(Site site, Runnable action) {
    switch (site) {
      case BETWEEN_FRAMES -> action.run();
      case OTHER_THREAD -> other.run(action);
      case TASK -> loop.execute(action);
      default -> planted = action;
    }
  }

  private void set(Halt halt, boolean halted, SceneManager scenes) {
    Runnable change =
        switch (halt) {
          case GAME -> halted ? loop::pauseAsync : loop::resumeAsync;
          case STOP_AND_START -> halted ? loop::stopAsync : loop::startAsync;
          case CHANNEL ->
              halted
                  ? () -> loop.pauseChannelAsync(GAMEPLAY)
                  : () -> loop.resumeChannelAsync(GAMEPLAY);
          case SCOPE -> () -> level.setEnabled(!halted);
          case SCENE -> halted ? () -> scenes.push(transition -> {}) : scenes::pop;
        };
    change.run();
  }

  private static int sum(List<Integer> millis) {
    return millis.stream().mapToInt(Integer::intValue).sum();
  }

  @ParameterizedTest
  @ValueSource(strings = {"until", "future", "join", "repeatWhile"})
  void whatWasSoWhenTheFrameBeganBeatsADelayThatEndsInIt(String kind) {
    CompletableFuture<Void> answer = new CompletableFuture<>();
    CoroutineHandle asking = loop.startCoroutine(delay(ofDays(1)));
    Routine answered =
        switch (kind) {
          case "until" -> until(answer::isDone);
          case "future" -> future(() -> answer);
          case "join" -> Routine.join(asking);
          default -> action(() -> {}).repeatWhile(() -> !answer.isDone());
        };
    play();
    loop.startCoroutine(
        race(
            sequence(delay(ofMillis(100)), action(note("too late"))),
            sequence(answered, action(note("answered")))));
    frame(40);
    answer.complete(null);
    asking.stop();

    frame(200);

    heard("answered");
  }

  @Test
  void sceneThatAMenuUncoversInEarlyTickTicksFromTheNextFrame() {
    SceneManager scenes = SceneManager.of(loop);
    scenes.push(
        transition -> {
          transition.scope().add(new EveryPhase("level", journal));
          transition.scope().once(Duration.ZERO, note("timer"));
        });
    scenes.push(transition -> transition.scope().add((IGameEarlyTickable) delta -> scenes.pop()));
    play();

    frame();
    heard("level.render");
    frame();
    heard("level.early level.fixed level.tick level.async timer level.late level.render");
  }

  @Test
  void elementThatIsEnabledInEarlyTickTicksFromTheNextFrame() {
    EveryPhase sleeper = new EveryPhase("A", journal);
    ElementHandle handle = loop.add(sleeper);
    handle.setEnabled(false);
    loop.add(
        (IGameEarlyTickable)
            delta -> {
              handle.setEnabled(true);
              journal.add(loop.explain(sleeper).contains("ticks from the next") ? "waits" : "runs");
            });
    play();

    frame();
    heard("waits A.render");
    frame();
    heard("A.early runs A.fixed A.tick A.async A.late A.render");
  }

  @Test
  void scopeThatIsEnabledInTheQueueTakesTheCommandsThatFollow() {
    GameScope player = loop.openScope("player");
    player.add(
        new IGameCommandHandler<String>() {
          @Override
          public Class<String> getCommandType() {
            return String.class;
          }

          @Override
          public void handle(String command) {
            journal.add(command);
          }
        });
    player.setEnabled(false);
    play();
    frame();

    other.run(
        () -> {
          player.setEnabled(true);
          loop.send("jump");
        });
    frame();

    heard("jump");
  }
}

package io.gameloop.testkit.contract;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.gameloop.GameScope;
import io.gameloop.IGameChannels;
import io.gameloop.IGameEvents;
import io.gameloop.IGameScheduler;
import io.gameloop.ManualScope;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Events, conditions, fixed channels and manual scopes, as a container's systems use them. */
abstract class GameplayRules<C> extends SceneRules<C> {
  @Test
  void eventsReachSystemsInTheirOrderAndThenOtherSubscribers() {
    Probe early = new Probe.Early("early", journal);
    for (Probe system : List.of(alpha, beta, early)) {
      system.whenStarted = transition -> transition.scope().subscribe(String.class, system::note);
    }
    Blueprint blueprint =
        byHand.singleton(
            "constructor",
            Probe.Alpha.class,
            injected -> {
              Probe.Alpha system = new Probe.Alpha("constructor", journal);
              injected.get(IGameEvents.class).subscribe(String.class, system::note);
              return system;
            });
    C game = started(game(blueprint.holding(beta, alpha, early)));

    get(game, IGameEvents.class).publish("hit");

    journal.assertHas("early.hit", "alpha.hit", "beta.hit", "constructor.hit");
  }

  @Test
  void aLevelsSubscriptionsEndWithTheLevel() {
    C game = started(game(byHand));
    GameLoop loop = loopOf(game);
    loop.subscribe(String.class, event -> journal.add("game." + event));
    alpha.whenStarted = transition -> transition.scope().subscribe(String.class, alpha::note);
    Blueprint blueprint =
        Blueprint.EMPTY.singleton(
            "constructor",
            Probe.Beta.class,
            injected -> {
              Probe.Beta system = new Probe.Beta("constructor", journal);
              injected.get(IGameEvents.class).subscribe(String.class, system::note);
              return system;
            });
    C level = started(level(game, null, blueprint.holding(alpha)));

    get(level, IGameEvents.class).publish("hit");
    journal.assertHas("alpha.hit", "game.hit", "constructor.hit");
    close(level);
    loop.publish("miss");

    journal.assertHas("game.miss");
  }

  @Test
  void gameSystemOnAClassGivesTheStatesAndSubStates() {
    Probe menu = new Probe.InPause("menu", journal);
    Probe bar = new Probe.InBossFight("bar", journal);
    GameLoop loop = loopOf(started(game(byHand.holding(menu, bar, alpha))));

    assertNextFrameRenders(loop, "alpha");
    loop.setSubState("BossDying");
    assertNextFrameTicks(loop, "alpha", "bar");
    loop.pauseAsync().join();
    assertNextFrameTicks(loop, "menu");
  }

  @Test
  void gameSystemOnAFactoryMethodReplacesTheConditionsOfTheClass() {
    Optional<C> game = gameWithFactoryMethod(byHand, new Probe.InBossFight("map", journal));
    assumeTrue(game.isPresent(), "the container reads no annotations on factory methods");
    GameLoop loop = loopOf(started(game.orElseThrow()));

    loop.setSubState("Map");
    assertNextFrameRenders(loop);
    loop.pauseAsync().join();
    loop.setSubState("Map");
    assertNextFrameTicks(loop, "map");
    loop.setSubState("Boss");
    assertNextFrameRenders(loop);
  }

  @Test
  void aChannelThatAConstructorFixedFiresAfterTheSameStepAtAnyFrameRate() {
    Blueprint blueprint =
        byHand
            .withConfig(config.withFixedTimestep(Duration.ofMillis(10)))
            .singleton(
                "world",
                Probe.Ruled.class,
                injected -> {
                  Probe.Ruled world = new Probe.Ruled("world", journal);
                  injected.get(IGameChannels.class).setChannelFixed(GAMEPLAY, true);
                  injected
                      .get(IGameScheduler.class)
                      .once(Duration.ofMillis(15), () -> world.note("timer"), GAMEPLAY);
                  return world;
                });

    for (int frameMillis : new int[] {3, 10, 30}) {
      GameLoop loop = loopOf(started(game(blueprint)));
      journal.clear();
      for (int millis = 0; millis < 30; millis += frameMillis) {
        loop.frame(Duration.ofMillis(frameMillis).toNanos());
      }

      journal.assertHas("world.fixedTick", "world.fixedTick", "world.timer", "world.fixedTick");
    }
  }

  @Test
  void aLevelsManualScopeRunsAtItsOwnersTurnAndEndsWithTheLevel() {
    C game = started(game(byHand));
    GameLoop loop = loopOf(game);
    C level = started(levelOf(game, alpha, beta));
    ManualScope player = get(level, GameScope.class).openManualScope("player");
    player.once(Duration.ofMillis(1), () -> journal.add("player.tick"));

    assertNextFrameTicks(loop, "alpha", "beta");
    alpha.whenTicked = deltaTime -> player.runDue();
    assertNextFrameTicks(loop, "alpha", "player", "beta");
    close(level);

    assertTrue(player.isClosed());
  }
}

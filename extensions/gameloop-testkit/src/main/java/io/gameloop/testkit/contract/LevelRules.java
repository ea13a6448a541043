package io.gameloop.testkit.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.IGameRegistry;
import io.gameloop.IGameScheduler;
import io.gameloop.engine.SceneManager;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A child container that joins its parent's loop. */
abstract class LevelRules<C> extends StartAndCloseRules<C> {
  private static final List<String> WHOLE_LIFE =
      List.of("onInit", "onStartGame", "onStopGame", "onDestroy");

  @Test
  void aLevelJoinsItsParentsLoopAndRegistersOnlyItsOwnSystems() {
    C game = started(game(byHand.holding(beta)));

    C level = started(levelOf(game, alpha));

    assertSame(loopOf(game), loopOf(level));
    journal.assertHas("beta.onStartGame", "alpha.onStartGame");
    assertNextFrameTicks(loopOf(game), "beta", "alpha");
    assertTrue(get(level, GameScope.class).contains(alpha));
    assertFalse(get(level, GameScope.class).contains(beta));
  }

  @Test
  void aLevelJoinsALoopThatRunsOnAnotherThread() {
    C game = started(game(threaded.holding(beta)));

    C level = started(levelOf(game, alpha));
    assertEquals(List.of("onInit", "onStartGame"), alpha.lifecycle());
    assertSame(journal.await("beta.tick"), journal.await("alpha.tick"));
    close(level);

    assertEquals(WHOLE_LIFE, alpha.lifecycle());
  }

  @Test
  void aLevelBindsItsScopeUnderThatTypeOnly() {
    C game = started(game(byHand));

    C level = started(levelOf(game));

    assertSame(loopOf(game), get(level, IGameRegistry.class));
    assertSame(loopOf(game), get(level, IGameScheduler.class));
    assertFalse(get(level, GameScope.class).isClosed());
  }

  @Test
  void closingALevelTakesOnlyItsOwnAway() {
    C game = started(game(byHand.holding(beta)));
    C closing = started(levelOf(game, alpha));
    started(levelOf(game, new Probe.Alpha("sibling", journal)));
    get(closing, GameScope.class).every(Duration.ofMillis(1), () -> journal.add("timer.tick"));

    close(closing);

    assertEquals(WHOLE_LIFE, alpha.lifecycle());
    assertNextFrameTicks(loopOf(game), "beta", "sibling");
  }

  @Test
  void aLevelsSystemThatAddedItselfToTheLoopStillLeavesWithTheLevel() {
    C game = started(game(byHand));
    Blueprint selfAdding =
        Blueprint.EMPTY.singleton(
            "self",
            Probe.Alpha.class,
            injected -> {
              injected.get(IGameRegistry.class).add(alpha);
              return (Probe.Alpha) alpha;
            });

    C level = started(level(game, null, selfAdding));
    assertNextFrameTicks(loopOf(game), "alpha");
    close(level);

    assertEquals(WHOLE_LIFE, alpha.lifecycle());
    assertNextFrameTicks(loopOf(game));
  }

  @Test
  void whatIsAddedToTheLoopJoinsAtOnceAndToTheScopeWaitsForTheStarter() {
    C game = started(game(byHand));
    GameLoop loop = loopOf(game);
    Blueprint adding =
        Blueprint.EMPTY.singleton(
            "adder",
            Probe.Ruled.class,
            injected -> {
              injected.get(GameScope.class).add(alpha);
              injected.get(IGameRegistry.class).add(beta);
              loop.step(2); // The game goes on while the level is being built.
              journal.add("adder.built");
              return new Probe.Ruled("adder", journal);
            });

    started(level(game, null, adding));

    journal.assertHas("beta.onInit", "adder.built", "alpha.onInit", "adder.onInit");
    assertEquals(0, alpha.count("tick"));
  }

  @Test
  void aLevelThatFailsToStartIsClosedAndTheGameGoesOn() {
    RuntimeException boom = new IllegalStateException("boom");
    C game = started(game(byHand.holding(new Probe.Alpha("root", journal))));
    beta.whenStarted = transition -> fail(boom);

    assertFailsWith(boom, () -> started(levelOf(game, alpha, beta)));

    assertEquals(WHOLE_LIFE, alpha.lifecycle());
    assertEquals(GameState.PLAY, loopOf(game).getState());
    assertNextFrameTicks(loopOf(game), "root");
  }

  @Test
  void closingTheParentEndsItsLevels() {
    C game = started(game(byHand.holding(beta)));
    C level = started(levelOf(game, alpha));
    GameScope scope = get(level, GameScope.class);

    close(game);

    journal.assertHas("alpha.onStopGame", "beta.onStopGame", "alpha.onDestroy", "beta.onDestroy");
    assertTrue(scope.isClosed());
  }

  @Test
  void aSceneThatIsALevelIsDisabledWhenCoveredAndClosedWhenPopped() {
    C game = started(game(byHand.holding(beta)));
    GameLoop loop = loopOf(game);
    SceneManager scenes = get(game, SceneManager.class);
    Blueprint level = Blueprint.EMPTY.holding(alpha);

    scenes.push(GameLoopStarter.scene(scope -> starter(level(game, scope, level)))).join();
    assertNextFrameTicks(loop, "beta", "alpha");
    scenes.push(transition -> {}).join();
    assertNextFrameTicks(loop, "beta");
    scenes.pop().join();
    assertNextFrameTicks(loop, "beta", "alpha");
    scenes.pop().join();

    assertEquals(WHOLE_LIFE, alpha.lifecycle());
    if (closesSingletons()) {
      journal.await("alpha.close");
      journal.assertHas("alpha.onDestroy", "alpha.close");
    }
    assertNextFrameTicks(loop, "beta");
  }

  @Test
  void aLevelHearsClosingWhenTheLoopClosesButNotWhenItIsClosedAlone() {
    C game = started(game(threaded));
    C leaving = started(levelOf(game, new Probe.Countdown("leaving", journal)));
    started(levelOf(game, new Probe.Countdown("staying", journal)));

    close(leaving);
    close(game);

    journal.assertHas(
        "leaving.onStopGame", "staying.onClosing", "staying.countedDown", "staying.onStopGame");
  }

  final C levelOf(C game, Blueprint.Named... singletons) {
    return level(game, null, Blueprint.EMPTY.holding(singletons));
  }
}

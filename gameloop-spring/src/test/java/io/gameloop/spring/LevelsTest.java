package io.gameloop.spring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GameLoopException;
import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.IGameEvents;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameManager;
import io.gameloop.IGameRegistry;
import io.gameloop.IGameScheduler;
import io.gameloop.IGameTickable;
import io.gameloop.Transition;
import io.gameloop.engine.SceneManager;
import io.gameloop.runtime.GameLoop;
import jakarta.inject.Inject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.springframework.context.annotation.Bean;

class LevelsTest {
  @RegisterExtension final Contexts contexts = new Contexts();

  static class Hud extends Ticker {}

  static class Boss extends Ticker {}

  static class Traps extends Witness {}

  static class Injected {
    @Inject GameScope scope;
    @Inject IGameRegistry registry;
    @Inject IGameScheduler scheduler;
    @Inject IGameManager manager;
    @Inject IGameEvents events;
    @Inject SceneManager scenes;
  }

  @Test
  void levelInjectsItsScopeUnderThatTypeOnly() {
    var game = contexts.game();
    GameLoop loop = game.getBean(GameLoop.class);

    var level = contexts.child(game, GameScopeConfiguration.class, Injected.class);

    Injected injected = level.getBean(Injected.class);
    assertThat(List.<Object>of(injected.registry, injected.scheduler, injected.manager))
        .containsOnly(loop);
    assertThat(injected.scenes).isSameAs(game.getBean(SceneManager.class));
    level.close();
    assertThat(injected.scope.isClosed()).isTrue();
    assertThat(loop.getState()).isEqualTo(GameState.PLAY);
  }

  @Test
  void nestedLevelsSubscriptionsEndWithItAlone() {
    var game = contexts.game();
    var outer = contexts.child(game, GameScopeConfiguration.class, Injected.class);
    var inner = contexts.child(outer, GameScopeConfiguration.class, Injected.class);
    outer
        .getBean(Injected.class)
        .events
        .subscribe(String.class, e -> contexts.journal.add("outer " + e));
    inner
        .getBean(Injected.class)
        .events
        .subscribe(String.class, e -> contexts.journal.add("inner " + e));

    inner.getBean(IGameEvents.class).publish("hit");
    inner.close();
    game.getBean(IGameEvents.class).publish("miss");

    assertThat(contexts.journal.take()).containsExactly("outer hit", "inner hit", "outer miss");
  }

  @Test
  void loopBelowALevelHasItsOwnEvents() {
    var level = contexts.child(contexts.game(), GameScopeConfiguration.class);

    var minigame = contexts.child(level, GameLoopConfiguration.class, Injected.class);

    assertThat(minigame.getBean(Injected.class).events).isSameAs(minigame.getBean(GameLoop.class));
  }

  @Test
  void levelsEventsDoNotStartOrEndItsParentsGame() {
    var game = contexts.game(Hud.class, Witness.class);
    contexts.journal.take();

    GameContexts.level(game, Traps.class).close();

    assertThat(contexts.journal.take())
        .containsExactly("Traps start", "Traps stop", "Traps destroy", "Traps disposed");
    assertThat(contexts.frame(game)).containsExactly("Hud");
  }

  @Test
  void levelWithinALevelEndsWithIt() {
    var game = contexts.game(Hud.class);
    var outer = GameContexts.level(game, Traps.class);
    var inner = GameContexts.level(outer, Boss.class, Injected.class);
    assertThat(inner.getBean(Injected.class).scope).isNotSameAs(outer.getBean(GameScope.class));
    assertThat(contexts.frame(game)).containsExactly("Hud", "Boss");

    outer.close();

    assertThat(inner.isActive()).isFalse();
    assertThat(contexts.frame(game)).containsExactly("Hud");
  }

  @Test
  void closingTheGameClosesItsLevelsBeforeItsOwnBeans() {
    var game = contexts.threaded(context -> {}, Witness.class);
    var level = GameContexts.level(game, Traps.class);
    contexts.journal.take();

    game.close();

    assertThat(level.isActive()).isFalse();
    assertThat(contexts.journal.take())
        .containsSubsequence("Traps stop", "Traps destroy", "Traps disposed", "Witness disposed");
    assertThat(contexts.warnings).isEmpty();
  }

  @Test
  void sceneIsAContextThatIsDisabledWhenCoveredAndClosedWhenPopped() {
    var game = contexts.game();
    SceneManager scenes = game.getBean(SceneManager.class);

    scenes.push(GameContexts.scene(game, Boss.class, Traps.class)).join();
    assertThat(contexts.frame(game)).containsExactly("Boss");
    scenes.push(GameContexts.scene(game, Hud.class)).join();
    assertThat(contexts.frame(game)).containsExactly("Hud");
    scenes.pop().join();
    assertThat(contexts.frame(game)).containsExactly("Boss");
    scenes.pop().join();

    assertThat(contexts.journal.take())
        .containsExactly("Traps stop", "Traps destroy", "Traps disposed");
    assertThat(contexts.warnings).isEmpty();
  }

  static class Unloadable extends Witness implements IGameInitListener {
    @Override
    public void onInit(Transition transition) {
      throw new IllegalStateException("no map");
    }
  }

  @Test
  void sceneThatFailsToStartIsClosedAndTheGamePlaysOn() {
    var game = contexts.game(Hud.class);

    assertThatThrownBy(
            game.getBean(SceneManager.class).push(GameContexts.scene(game, Unloadable.class))::join)
        .hasRootCauseMessage("no map");

    assertThat(contexts.journal.take())
        .containsExactly("Unloadable destroy", "Unloadable disposed");
    assertThat(contexts.frame(game)).containsExactly("Hud");
  }

  @Test
  void levelOpenedInACallbackJoinsWithoutBlockingIt() {
    var game = contexts.game();
    GameLoop loop = game.getBean(GameLoop.class);

    loop.execute(() -> GameContexts.level(game, Boss.class));
    loop.step(1);

    assertThat(contexts.frame(game)).containsExactly("Boss");
    assertThat(contexts.errors).isEmpty();
  }

  @Test
  void refusalInALevelOpenedInACallbackIsThrownThere() {
    var game = contexts.game();

    assertThatThrownBy(
            game.getBean(GameLoop.class)
                    .call(() -> GameContexts.level(game, BindingsTest.EnemyAi.class))
                ::join)
        .cause()
        .isInstanceOf(GameLoopException.class)
        .hasMessageContaining("EnemyAi");
  }

  static class Republishing {
    @Bean
    IGameTickable again(Hud hud) {
      return hud;
    }
  }

  @Test
  void parentsSystemThatALevelRepublishesStaysTheParents() {
    var game = contexts.game(Hud.class);

    var level = GameContexts.level(game, Republishing.class);
    assertThat(contexts.frame(game)).containsExactly("Hud");
    level.close();

    assertThat(contexts.frame(game)).containsExactly("Hud");
  }

  @Test
  void levelWithNoLoopAboveItIsRefused() {
    var parent = contexts.plain(context -> {});

    assertThatThrownBy(() -> GameContexts.level(parent, Boss.class))
        .rootCause()
        .hasMessageContainingAll("level Boss", "no parent context has a loop");
  }

  @Test
  void contextThatBothOwnsAndJoinsIsRefused() {
    var game = contexts.game();

    assertThatThrownBy(() -> GameContexts.level(game, GameLoopConfiguration.class))
        .hasMessageContaining("both GameLoopConfiguration and GameScopeConfiguration");
  }

  @Test
  void childWithSystemsButNeitherConfigurationIsWarnedOf() {
    var game = contexts.game();
    contexts.child(game, String.class);
    assertThat(contexts.warnings).isEmpty();

    contexts.child(game, Boss.class);

    assertThat(contexts.warnings)
        .singleElement()
        .asString()
        .contains("Boss", "Import GameScopeConfiguration");
  }

  @Test
  void badArgumentsAreRefusedAtOnce() {
    var game = contexts.game();

    assertThatNullPointerException()
        .isThrownBy(() -> GameContexts.scene(null, Boss.class))
        .withMessage("parent");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameContexts.rooms(game))
        .withMessageContaining("components");
  }
}

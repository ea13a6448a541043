package io.gameloop.guice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.AbstractModule;
import com.google.inject.CreationException;
import com.google.inject.Injector;
import com.google.inject.Provides;
import io.gameloop.GameScope;
import io.gameloop.IGameEvents;
import io.gameloop.runtime.GameLoop;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import org.junit.jupiter.api.Test;

/** Who is given the loop as its {@code IGameEvents}, and who a level's scope. */
class EventsTest extends InjectorFixture {
  interface Scoring {}

  static class Score implements Scoring {
    @Inject IGameEvents events;
  }

  static class Bats {
    final Scoring score;
    final IGameEvents events;
    @Inject IGameEvents inField;

    @Inject
    Bats(Scoring score, IGameEvents events) {
      this.score = score;
      this.events = events;
    }
  }

  record Trap(IGameEvents events) {}

  static class Cave extends AbstractModule {
    @Override
    protected void configure() {
      install(new GameScopeModule());
      bind(Bats.class).asEagerSingleton();
    }

    @Provides
    Trap trap(IGameEvents events) {
      return new Trap(events);
    }
  }

  static class Broken {
    @Inject
    Broken() {
      throw new IllegalStateException("no map");
    }
  }

  private Injector scoredGame() {
    return started(binder -> binder.bind(Scoring.class).to(Score.class).in(Singleton.class));
  }

  @Test
  void eachLevelsBindingsGetItsOwnScope() {
    Injector game = scoredGame();
    Injector first = game.createChildInjector(new Cave());
    Injector second = game.createChildInjector(new Cave());

    for (Injector level : new Injector[] {first, second}) {
      assertThat(level.getInstance(GameScope.class))
          .isSameAs(level.getInstance(Bats.class).events)
          .isSameAs(level.getInstance(Bats.class).inField)
          .isSameAs(level.getInstance(Trap.class).events());
    }
  }

  @Test
  void theGamesSingletonGetsTheLoopThoughALevelAsksForItFirst() {
    Injector game = scoredGame();

    Bats bats = game.createChildInjector(new Cave()).getInstance(Bats.class);

    assertThat(((Score) bats.score).events).isSameAs(game.getInstance(GameLoop.class));
  }

  @Test
  void aLevelThatCannotBeBuiltLeavesTheLoopAsTheGamesEvents() {
    Injector game = scoredGame();

    assertThatThrownBy(
            () ->
                game.createChildInjector(
                    new GameScopeModule(), binder -> binder.bind(Broken.class).asEagerSingleton()))
        .isInstanceOf(CreationException.class);

    assertThat(game.getInstance(IGameEvents.class)).isSameAs(game.getInstance(GameLoop.class));
  }
}

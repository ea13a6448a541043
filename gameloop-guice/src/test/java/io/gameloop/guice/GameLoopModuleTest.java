package io.gameloop.guice;

import static io.gameloop.guice.GameLoopModule.starter;
import static io.gameloop.guice.GameLoopModule.systems;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.CreationException;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Stage;
import com.google.inject.matcher.Matchers;
import io.gameloop.GameLoopException;
import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.IGameLoop;
import io.gameloop.engine.EngineContext;
import io.gameloop.engine.IGamePlugin;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import org.junit.jupiter.api.Test;

class GameLoopModuleTest extends InjectorFixture {
  @Test
  void theModulesCanBeInstalledTwice() {
    Injector game = started(new GameLoopModule(), systems(Plain.class));
    start(game.createChildInjector(new GameScopeModule(), new GameScopeModule()));

    assertThat(frame(game)).hasSize(1);
  }

  @Test
  void theToolStageChecksBindingsButCannotStart() {
    Injector tool = Guice.createInjector(Stage.TOOL, new GameLoopModule(), systems(Plain.class));

    assertThatThrownBy(() -> starter(tool))
        .isInstanceOf(GameLoopException.class)
        .hasMessageContaining("Stage.TOOL");
  }

  @Test
  void anInjectorWithNoLoopNamesTheModule() {
    assertThatThrownBy(() -> starter(Guice.createInjector()))
        .isInstanceOf(GameLoopException.class)
        .hasMessageContaining("new GameLoopModule()");
  }

  @Test
  void theOwnerOfTheLoopIsNoLevel() {
    assertThatThrownBy(() -> game(new GameScopeModule()).getInstance(GameScope.class))
        .hasMessageContaining("Install GameScopeModule in a child injector");
  }

  @Test
  void listingAClassThatIsNoElementFailsTheInjector() {
    assertThatThrownBy(() -> game(systems(String.class)))
        .isInstanceOf(CreationException.class)
        .hasMessageContainingAll("String", "neither an IGameElement");
  }

  @Test
  void nullsAreNamed() {
    assertThatNullPointerException().isThrownBy(() -> starter(null)).withMessage("injector");
    assertThatNullPointerException()
        .isThrownBy(() -> systems(Plain.class, null))
        .withMessageContaining("types");
  }

  static class Broken extends Plain {
    @Inject
    Broken() {
      throw new IllegalStateException("no map");
    }
  }

  @Test
  void aFailingConstructorFailsTheStartAndClosesTheLoop() {
    Injector game = game(systems(Broken.class));

    assertThatThrownBy(() -> start(game))
        .isInstanceOf(GameLoopException.class)
        .hasRootCauseMessage("no map");
    assertThat(game.getInstance(IGameLoop.class).getState()).isEqualTo(GameState.DESTROYED);
  }

  @Test
  void interceptingEverythingLeavesTheLoopWorking() {
    Injector game =
        started(
            systems(Plain.class),
            b -> b.bindInterceptor(Matchers.any(), Matchers.any(), call -> call.proceed()));

    assertThat(frame(game)).hasSize(1);
  }

  static class Resolver implements IGamePlugin {
    EngineContext context;

    @Override
    public String name() {
      return "resolver";
    }

    @Override
    public void onStart(EngineContext context) {
      this.context = context;
    }
  }

  @Singleton
  static class Prices {}

  @Test
  void aPluginResolvesWhatIsBoundOrWrittenForInjectionAndNothingElse() {
    Injector game = started(systems(Resolver.class));
    EngineContext context = game.getInstance(Resolver.class).context;

    assertThat(context.resolve(Journal.class)).isSameAs(journal);
    assertThat(context.resolve(Prices.class)).isSameAs(game.getInstance(Prices.class));
    assertThat(context.tryResolve(String.class)).isEmpty();
    assertThat(context.tryResolve(Service.class)).isEmpty();
  }
}

package io.gameloop.guice;

import static io.gameloop.guice.GameLoopModule.systems;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.CreationException;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.name.Names;
import io.gameloop.engine.EngineContext;
import io.gameloop.guice.GameLoopModuleTest.Resolver;
import javax.inject.Inject;
import javax.inject.Named;
import javax.inject.Provider;
import javax.inject.Singleton;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The build runs this on both versions of Guice, and says in a property which one it chose. */
class JavaxInjectTest {
  @Singleton
  static class Weather extends InjectorFixture.Plain {}

  static class Farm extends InjectorFixture.Plain {
    final String crop;
    @Inject Provider<Weather> weather;

    @Inject
    Farm(@Named("crop") String crop) {
      this.crop = crop;
    }
  }

  static class Barn extends InjectorFixture.Plain {
    @Inject Provider<Weather> weather;
  }

  @Singleton
  static class Prices {}

  static class Receipt {
    @Inject
    Receipt() {}
  }

  @Nested
  @EnabledIfSystemProperty(named = "expected.guice", matches = "6")
  class OnGuice6 extends InjectorFixture {
    @Test
    void aSystemIsInjectedAndTicks() {
      Injector game =
          started(
              systems(Farm.class),
              binder -> binder.bindConstant().annotatedWith(Names.named("crop")).to("rye"));

      assertThat(game.getInstance(Farm.class).crop).isEqualTo("rye");
      assertThat(frame(game))
          .containsExactlyInAnyOrder(game.getInstance(Farm.class), game.getInstance(Weather.class));
      assertThat(warnings).isEmpty();
    }

    @Test
    void aSingletonBehindAProviderCannotMoveUpUnnoticed() {
      Injector level = started().createChildInjector(new GameScopeModule(), systems(Barn.class));

      assertThatThrownBy(() -> start(level)).hasMessageContainingAll("$Weather", "moved up");
    }

    @Test
    void aPluginResolvesClassesThatAreWrittenForInjection() {
      Injector game = started(systems(Resolver.class));
      EngineContext context = game.getInstance(Resolver.class).context;

      assertThat(context.resolve(Prices.class)).isSameAs(game.getInstance(Prices.class));
      assertThat(context.tryResolve(Receipt.class)).isPresent();
    }

    @Test
    void aPluginOfARoomResolvesASingleton() {
      Injector room =
          Guice.createInjector()
              .createChildInjector(new GameLoopModule(), environment(), systems(Resolver.class));
      EngineContext context = start(room).getInstance(Resolver.class).context;

      assertThat(context.resolve(Prices.class)).isSameAs(room.getInstance(Prices.class));
    }
  }

  @Nested
  @EnabledIfSystemProperty(named = "expected.guice", matches = "7")
  class OnGuice7 extends InjectorFixture {
    @Test
    void aConstructorIsNotFound() {
      assertThatThrownBy(() -> game(systems(Farm.class)))
          .isInstanceOf(CreationException.class)
          .hasMessageContaining("No injectable constructor");
    }

    @Test
    void aFieldStaysNullAndASingletonIsUnscoped() {
      Injector game = started(systems(Barn.class), binder -> binder.bind(Weather.class));

      assertThat(game.getInstance(Barn.class).weather).isNull();
      assertThat(frame(game)).containsExactly(game.getInstance(Barn.class));
    }

    @Test
    void aPluginGetsNoClassWhoseAnnotationsGuiceIgnores() {
      EngineContext context = started(systems(Resolver.class)).getInstance(Resolver.class).context;

      assertThat(context.tryResolve(Prices.class)).isEmpty();
      assertThat(context.tryResolve(Receipt.class)).isEmpty();
    }
  }
}

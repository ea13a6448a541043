package io.gameloop.spring;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.IGameLoopLogger;
import io.gameloop.engine.SceneManager;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameRooms;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junitpioneer.jupiter.SetSystemProperty;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.Banner;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.core.env.MapPropertySource;

class AutoConfigurationTest {
  @RegisterExtension final Contexts contexts = new Contexts();

  private final ApplicationContextRunner bare =
      new ApplicationContextRunner()
          .withConfiguration(AutoConfigurations.of(GameLoopAutoConfiguration.class));
  private final ApplicationContextRunner boot =
      bare.withBean(Journal.class, () -> contexts.journal)
          .withPropertyValues("gameloop.manual=true");

  @Test
  void withNoSettingsAGameRunsOnItsOwnThread() {
    bare.withBean(LifecycleTest.FirstTick.class)
        .run(
            context -> {
              assertThat(context.getBean(LifecycleTest.FirstTick.class).ticked.await(30, SECONDS))
                  .isTrue();
              assertThat(context)
                  .hasSingleBean(GameLoop.class)
                  .hasSingleBean(SceneManager.class)
                  .doesNotHaveBean(Executor.class);
            });
  }

  @Test
  void applicationsOwnConfigAndAdapterAreUsed() {
    bare.withBean(GameLoopConfig.class, () -> GameLoopConfig.defaults().withAutoStart(false))
        .withBean(IUpdateAdapter.class, () -> IUpdateAdapter.MANUAL)
        .run(
            context -> {
              assertThat(context)
                  .hasSingleBean(GameLoopConfig.class)
                  .hasSingleBean(IUpdateAdapter.class);
              GameLoop loop = context.getBean(GameLoop.class);
              loop.step(2);
              assertThat(loop.getFrameIndex()).isEqualTo(2);
              assertThat(loop.getState()).isEqualTo(GameState.OFF);
            });
  }

  @Test
  void applicationsOwnLoopIsGivenTheSystems() {
    GameLoop own = new GameLoop();

    boot.withBean("own", GameLoop.class, () -> own)
        .withBean(Ticker.class)
        .run(
            context -> {
              assertThat(context).getBean(GameLoop.class).isSameAs(own);
              assertThat(contexts.frame(context)).containsExactly("Ticker");
            });

    assertThat(own.getState()).isEqualTo(GameState.DESTROYED);
  }

  @Configuration(proxyBeanMethods = false)
  @Import(GameLoopConfiguration.class)
  static class Importing {}

  @Test
  void explicitImportGivesOneLoopThatStillReadsTheProperties() {
    boot.withUserConfiguration(Importing.class)
        .withBean(Ticker.class)
        .run(context -> assertThat(contexts.frame(context)).containsExactly("Ticker"));
  }

  @Test
  void disablingLeavesNoLoopButTheConfigForRooms() {
    boot.withPropertyValues("gameloop.enabled=false", "gameloop.fixed-rate=20")
        .run(
            context -> {
              assertThat(context).doesNotHaveBean(GameLoop.class);
              assertThat(context.getBean(GameLoopConfig.class).getFixedTimestep()).hasMillis(50);
            });
  }

  @Test
  void childApplicationJoinsItsParentsLoop() {
    boot.run(
        parent -> {
          bare.withParent(parent)
              .withBean(Ticker.class)
              .run(
                  child -> {
                    assertThat(child).hasSingleBean(GameScope.class);
                    assertThat(contexts.frame(parent)).containsExactly("Ticker");
                  });
          assertThat(contexts.frame(parent)).isEmpty();
        });
  }

  @Test
  void childApplicationThatImportsALoopOwnsIt() {
    boot.run(
        parent ->
            bare.withParent(parent)
                .withUserConfiguration(Importing.class)
                .run(
                    child ->
                        assertThat(child.getBean(GameLoop.class))
                            .isNotSameAs(parent.getBean(GameLoop.class))));
  }

  @Test
  void customizersAndALoggerAddToTheProperties() {
    IGameLoopLogger logger = contexts::log;

    boot.withPropertyValues("gameloop.name=arena")
        .withBean(IGameLoopLogger.class, () -> logger)
        .withBean(
            IGameLoopConfigCustomizer.class,
            () -> config -> config.withName(config.getName() + "!"))
        .run(
            context -> {
              assertThat(context.getBean(GameLoopConfig.class).getName()).isEqualTo("arena!");
              assertThat(context.getBean(GameLoopConfig.class).getLogger()).isSameAs(logger);
            });
  }

  @EnableAutoConfiguration
  static class Application {}

  @Test
  void lazyInitializationStillStartsEverySystemAndEndsInOrder() {
    try (var context =
        quietly(Journal.class, Witness.class, Ticker.class, BindingsTest.LazyMethods.class)
            .run("--spring.main.lazy-initialization=true", "--gameloop.manual=true")) {
      Journal journal = context.getBean(Journal.class);
      context.getBean(GameLoop.class).step(1);
      context.close();

      assertThat(journal.take())
          .containsExactly(
              "Witness start",
              "Hidden",
              "Ticker",
              "Witness stop",
              "Witness destroy",
              "Witness disposed");
    }
  }

  record Countdown(@Value("${level.countdown}") Duration length) {}

  @Test
  void levelReadsValuesAsItsApplicationDoes() {
    try (var context = quietly().run("--level.countdown=5s")) {
      assertThat(GameContexts.level(context, Countdown.class).getBean(Countdown.class).length())
          .hasSeconds(5);
    }
  }

  record Seats(@Value("${match.seats}") int count) {}

  @Test
  @SetSystemProperty(key = "match.seats", value = "4")
  void levelsAndRoomsRankPropertySourcesAsTheirParentDoes() {
    try (var context = quietly().run("--match.seats=8");
        var rooms =
            new GameRooms(IUpdateAdapter.MANUAL, 1, GameContexts.rooms(context, Seats.class))) {
      var level = GameContexts.level(context, Seats.class);

      assertThat(level.getBean(Seats.class).count()).isEqualTo(8);
      assertThat(GameContexts.level(level, Seats.class).getBean(Seats.class).count()).isEqualTo(8);
      assertThat(rooms.open("a").resolve(Seats.class).count()).isEqualTo(8);
    }
  }

  @Test
  void levelsEnvironmentConvertsValuesAsItsApplicationsDoes() {
    try (var context = quietly().run("--level.countdown=5s")) {
      var environment = GameContexts.level(context, Journal.class).getEnvironment();

      assertThat(environment.getProperty("level.countdown", Duration.class)).hasSeconds(5);
    }
  }

  @Test
  void propertySourceOfALevelStaysOutOfItsParent() {
    try (var context = quietly().run("--match.seats=8")) {
      var level = GameContexts.newLevel(context);
      level
          .getEnvironment()
          .getPropertySources()
          .addFirst(new MapPropertySource("duel", Map.of("match.seats", 2)));
      GameContexts.start(level, Seats.class);

      assertThat(level.getBean(Seats.class).count()).isEqualTo(2);
      assertThat(context.getEnvironment().getProperty("match.seats")).isEqualTo("8");
    }
  }

  private static SpringApplicationBuilder quietly(Class<?>... components) {
    return new SpringApplicationBuilder(Application.class)
        .sources(components)
        .bannerMode(Banner.Mode.OFF)
        .logStartupInfo(false);
  }

  @Test
  void refusalIsPrintedAsBootsFailureAnalysisButAnApplicationsExceptionIsNot() {
    StartFailureAnalyzer analyzer = new StartFailureAnalyzer();

    assertThat(analyzer.analyze(contexts.failureOf(BindingsTest.EnemyAi.class)).getDescription())
        .contains("EnemyAi", "Remove its @Scope");
    assertThat(analyzer.analyze(contexts.failureOf(LifecycleTest.Unstartable.class))).isNull();
  }
}

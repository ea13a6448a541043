package io.gameloop.spring;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.gameloop.GameLoopChannels;
import io.gameloop.GameSystem;
import io.gameloop.IGameLoopLogger;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameTickable;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameRooms;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.test.context.ConfigDataApplicationContextInitializer;
import org.springframework.boot.test.context.FilteredClassLoader;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.PropertySource;
import org.springframework.core.env.SystemEnvironmentPropertySource;

class PropertiesTest {
  @RegisterExtension final Contexts contexts = new Contexts();

  private final ApplicationContextRunner boot =
      new ApplicationContextRunner()
          .withConfiguration(AutoConfigurations.of(GameLoopAutoConfiguration.class))
          .withBean(IGameLoopLogger.class, () -> contexts::log)
          .withBean(Journal.class, () -> contexts.journal);
  private final ApplicationContextRunner manual = boot.withPropertyValues("gameloop.manual=true");

  @GameSystem(channel = "EnemyWaves")
  static class Waves extends Ticker {}

  static class Weather extends Ticker {}

  @GameSystem(channel = "enemywaves")
  static class OtherWaves extends Ticker {}

  @ParameterizedTest
  @ValueSource(strings = {"typed.properties", "typed.yml"})
  void everyValueOfAFileReachesTheLoop(String file) {
    boot.withPropertyValues("spring.config.location=classpath:" + file)
        .withInitializer(new ConfigDataApplicationContextInitializer())
        .withBean(Waves.class)
        .withBean(Weather.class)
        .run(
            context -> {
              GameLoopConfig config = context.getBean(GameLoopConfig.class);
              assertThat(config.getName()).isEqualTo("arena");
              assertThat(config.getFixedTimestep()).hasMillis(16);
              assertThat(config.getMaxFixedStepsPerFrame()).isEqualTo(3);
              assertThat(config.isThrowOnErrors()).isTrue();
              assertThat(config.getTickBudget()).hasSeconds(40);
              assertThat(config.getCloseTimeout()).hasSeconds(30);
              assertThat(config.getQueueCapacity()).isEqualTo(1000);
              assertThat(config.getMaxScripts()).isEqualTo(10);
              assertThat(config.isAutoStart()).isFalse();
              assertThat(config.isDebug()).isTrue();
              GameLoop loop = context.getBean(GameLoop.class);
              assertThat(loop.getChannelTimeScale(GAMEPLAY)).isEqualTo(0.5f);
              assertThat(loop.getChannelTimeScale("EnemyWaves")).isEqualTo(2);
              assertThat(contexts.frame(context)).containsExactly("Waves");
              loop.startAsync().join();
              assertThat(contexts.frame(context)).containsExactly("Weather", "Waves");
              assertThat(contexts.warnings).isEmpty();
            });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "fixed-timestep=16ms",
        "fixedTimestep=PT0.016S",
        "FIXED_TIMESTEP=16MS",
        "fixed-timestep=pt0.016s",
        "fixed-timestep=16",
        "fixed-timestep=16 ms",
        "fixed-timestep=0.016s",
        "fixed-timestep=${step:16.0ms}",
        "fixed-rate=62.5"
      })
  void timestepMayBeWrittenInManyWays(String setting) {
    manual
        .withPropertyValues("gameloop." + setting)
        .run(
            context ->
                assertThat(context.getBean(GameLoopConfig.class).getFixedTimestep()).hasMillis(16));
  }

  @ParameterizedTest
  @CsvSource({
    ".ui,UI",
    ".Ui,UI",
    ".GAMEPLAY,Gameplay",
    "[cutscene],Cutscene",
    ".default,Default",
    ".enemy-waves,EnemyWaves",
    ".Weather,Weather",
    "[Boss fight],Boss fight"
  })
  void channelIsFoundWhateverItsCase(String typed, String channel) {
    manual
        .withPropertyValues("gameloop.channels" + typed + ".time-scale=3")
        .withBean(Waves.class)
        .run(
            context ->
                assertThat(context.getBean(GameLoop.class).getChannelTimeScale(channel))
                    .isEqualTo(3));
  }

  @Test
  void environmentVariableOverridesAChannelOfTheFile() {
    manual
        .withPropertyValues("gameloop.channels.EnemyWaves.time-scale=3")
        .withInitializer(
            context ->
                context
                    .getEnvironment()
                    .getPropertySources()
                    .addFirst(
                        new SystemEnvironmentPropertySource(
                            "test-systemEnvironment",
                            Map.of("GAMELOOP_CHANNELS_ENEMYWAVES_TIMESCALE", "4"))))
        .withBean(Waves.class)
        .run(
            context ->
                assertThat(context.getBean(GameLoop.class).getChannelTimeScale("EnemyWaves"))
                    .isEqualTo(4));
  }

  @Test
  void nameThatFitsTwoChannelsIsRefused() {
    manual
        .withPropertyValues("gameloop.channels.ENEMYWAVES.time-scale=3")
        .withBean(Waves.class)
        .withBean(OtherWaves.class)
        .run(
            context ->
                assertThat(context)
                    .getFailure()
                    .hasMessageContainingAll(
                        "gameloop.channels.ENEMYWAVES", "[EnemyWaves, enemywaves]"));
  }

  @Test
  void unscaledChannelIgnoresTheLoopsScale() {
    manual
        .withPropertyValues("gameloop.channels.ui.unscaled=true")
        .run(
            context -> {
              GameLoop loop = context.getBean(GameLoop.class);
              loop.setTimeScale(0);
              loop.once(
                  Duration.ofMillis(1), () -> contexts.journal.add("UI"), GameLoopChannels.UI);
              loop.once(Duration.ofMillis(1), () -> contexts.journal.add("Default"));
              assertThat(contexts.frame(context)).containsExactly("UI");
            });
  }

  @ParameterizedTest
  @CsvSource({"true, 20", "false, 30", "'', 30"})
  void fixedChannelsClockMovesInWholeSteps(String fixed, long millis) {
    manual
        .withPropertyValues(
            "gameloop.fixed-timestep=20ms", "gameloop.channels.gameplay.fixed=" + fixed)
        .run(
            context -> {
              GameLoop loop = context.getBean(GameLoop.class);
              loop.once(Duration.ofHours(1), () -> {}, GAMEPLAY);
              loop.frame(Duration.ofMillis(30).toNanos());
              assertThat(Duration.ofNanos(loop.getChannelTimeNanos(GAMEPLAY))).hasMillis(millis);
              assertThat(contexts.warnings).isEmpty();
            });
  }

  @Test
  void roomsTakeTheirParentsChannelSettings() {
    boot.withPropertyValues("gameloop.enabled=false", "gameloop.channels.enemywaves.time-scale=3")
        .run(
            context -> {
              var factory = GameContexts.rooms(context.getSourceApplicationContext(), Waves.class);
              try (GameRooms rooms = new GameRooms(IUpdateAdapter.MANUAL, 1, factory)) {
                assertThat(rooms.open("a").loop().getChannelTimeScale("EnemyWaves")).isEqualTo(3);
              }
            });
  }

  @ParameterizedTest
  @CsvSource({"gameloop.frame-rate=200,0.005", "gameloop.fixed-rate=100,0.01"})
  void framesComeAtTheFrameRateOrElseAtTheFixedRate(String setting, float delta) {
    CompletableFuture<Float> seen = new CompletableFuture<>();

    boot.withPropertyValues(setting)
        .withBean(IGameTickable.class, () -> seen::complete)
        .run(context -> assertThat(seen.get(30, SECONDS)).isCloseTo(delta, within(1e-6f)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "fixed-rate=0",
        "fixed-rate=fast",
        "fixed-rate=NaN",
        "fixed-timestep=-1ms",
        "fixed-timestep=soon",
        "fixed-timestep=0.016",
        "fixed-timestep=1.5 frames",
        "max-fixed-steps-per-frame=0",
        "order=no.such.System",
        "tick-budget=-1ms",
        "close-timeout=-1s",
        "queue-capacity=0",
        "max-scripts=-1",
        "auto-start=perhaps",
        "frame-rate=-5",
        "max-late-frames=-1",
        "manual=sometimes",
        "enabled=flase",
        "channels.ui.time-scale=-1",
        "channels.ui.time-scale=0,5",
        "channels.ui.tick-when-paused=2"
      })
  void badValueNamesItsProperty(String setting) {
    boot.withPropertyValues("gameloop." + setting)
        .run(
            context ->
                assertThat(context)
                    .getFailure()
                    .hasStackTraceContaining(
                        "gameloop." + setting.substring(0, setting.indexOf('='))));
  }

  @Test
  void rateAndTimestepTogetherAreRefused() {
    boot.withPropertyValues("gameloop.fixed-rate=30", "gameloop.fixed-timestep=16ms")
        .run(
            context ->
                assertThat(context)
                    .getFailure()
                    .rootCause()
                    .hasMessageContainingAll("gameloop.fixed-rate", "gameloop.fixed-timestep"));
  }

  @Test
  void misspeltPropertyIsWarnedOfButAnExtensionsIsNot() {
    manual
        .withPropertyValues(
            "gameloop.fixed-rat=30", "gameloop.channels.ui.scale=2", "gameloop.extension.port=1")
        .run(
            context ->
                assertThat(contexts.warnings)
                    .extracting(warning -> warning.substring(0, warning.indexOf(',')))
                    .containsExactlyInAnyOrder("gameloop.fixed-rat", "gameloop.channels.ui.scale"));
  }

  /** Unlike {@code withPropertyValues}, this keeps the spaces around a value. */
  private ApplicationContextRunner withFile(Map<String, Object> values) {
    return withSource(new MapPropertySource("file", values));
  }

  private ApplicationContextRunner withVariables(Map<String, Object> values) {
    return withSource(new SystemEnvironmentPropertySource("test-systemEnvironment", values));
  }

  private ApplicationContextRunner withSource(PropertySource<?> source) {
    return manual.withInitializer(
        context -> context.getEnvironment().getPropertySources().addFirst(source));
  }

  @ParameterizedTest
  @CsvSource({
    "yes,1",
    "on,1",
    "1,1",
    "'true ',1",
    "TRUE,1",
    "'',1",
    "no,0",
    "off,0",
    "0,0",
    "'false ',0"
  })
  void enabledIsReadLikeAnyOtherBoolean(String value, int loops) {
    withFile(Map.of("gameloop.enabled", value))
        .run(context -> assertThat(context.getBeansOfType(GameLoop.class)).hasSize(loops));
  }

  @ParameterizedTest
  @CsvSource({
    "fixed.rate, gameloop.fixed-rate",
    "fixed-rat, gameloop.fixed-rate",
    "max.late.frames, gameloop.max-late-frames",
    "loop.fixed-rate, gameloop.fixed-rate",
    "channel.gameplay.time-scale, gameloop.channels.gameplay.time-scale",
    "chanels.gameplay.time-scale, gameloop.channels.gameplay.time-scale",
    "channels.gameplay.time.scale, gameloop.channels.gameplay.time-scale",
    "channels.enemy.waves.unscaled, gameloop.channels.enemy-waves.unscaled",
    "channels.gameplay.fixd, gameloop.channels.gameplay.fixed",
    "debug.enabled, Check its spelling",
    "channel.ui.speed, Check its spelling"
  })
  void misplacedPropertyIsNamedWithTheLikelyOne(String typed, String advice) {
    withFile(Map.of("gameloop." + typed, "1"))
        .run(
            context ->
                assertThat(contexts.warnings)
                    .singleElement()
                    .asString()
                    .contains("gameloop." + typed, advice));
  }

  @ParameterizedTest
  @CsvSource({
    "GAMELOOP_CHANNELS_ENEMY_WAVES_TIME_SCALE, GAMELOOP_CHANNELS_ENEMYWAVES_TIMESCALE",
    "GAMELOOP_CHANNEL_UI_TIMESCALE, GAMELOOP_CHANNELS_UI_TIMESCALE",
    "GAMELOOP_FIXEDRAT, GAMELOOP_FIXEDRATE"
  })
  void environmentVariableWithNoEffectIsNamedWithTheLikelyOne(String typed, String meant) {
    withVariables(Map.of(typed, "2"))
        .withBean(Waves.class)
        .run(
            context ->
                assertThat(contexts.warnings).singleElement().asString().contains(typed, meant));
  }

  @Test
  void environmentVariablesThatWorkAreNotWarnedOf() {
    withVariables(
            Map.of(
                "GAMELOOP_FIXED_RATE", "50",
                "GAMELOOP_MAXSCRIPTS", "7",
                "GAMELOOP_ORDER_0", Weather.class.getName(),
                "GAMELOOP_CHANNELS_UI_TIME_SCALE", "2",
                "GAMELOOP_SERVICE_HOST", "set by Kubernetes"))
        .run(
            context -> {
              GameLoop loop = context.getBean(GameLoop.class);
              assertThat(loop.getConfig().getFixedTimestep()).hasMillis(20);
              assertThat(loop.getConfig().getMaxScripts()).isEqualTo(7);
              assertThat(loop.getChannelTimeScale(GameLoopChannels.UI)).isEqualTo(2);
              assertThat(contexts.warnings).isEmpty();
            });
  }

  @Test
  void misspeltSystemPropertyIsWarnedOfBesideTheApplicationsOwnConfig() {
    manual
        .withSystemProperties("gameloop.manul=true")
        .withBean(GameLoopConfig.class, () -> contexts.config)
        .run(
            context ->
                assertThat(contexts.warnings)
                    .singleElement()
                    .asString()
                    .contains("gameloop.manul", "gameloop.manual"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "fixed-rate",
        "fixed-timestep",
        "name",
        "order",
        "debug",
        "enabled",
        "manual",
        "max-scripts",
        "channels",
        "channels.ui",
        "channels.ui.time-scale"
      })
  void emptyValueCountsAsNotSet(String property) {
    for (String value : new String[] {"", " "}) {
      withFile(Map.of("gameloop." + property, value))
          .run(
              context -> {
                GameLoopConfig config = context.getBean(GameLoopConfig.class);
                assertThat(config)
                    .usingRecursiveComparison()
                    .ignoringFieldsMatchingRegexes(".*logger")
                    .isEqualTo(GameLoopConfig.defaults());
                assertThat(contexts.warnings).isEmpty();
              });
    }
  }

  @Test
  void classesOfTheOrderComeFromTheContextsClassLoader() {
    manual
        .withPropertyValues("gameloop.order=" + Weather.class.getName())
        .withInitializer(context -> context.setClassLoader(new FilteredClassLoader(Weather.class)))
        .run(
            context ->
                assertThat(context)
                    .getFailure()
                    .hasMessageContainingAll("gameloop.order", Weather.class.getName()));
  }

  @Test
  void emptyEntriesOfTheOrderAreSkipped() {
    String weather = Weather.class.getName();
    String waves = Waves.class.getName();
    Stream.<Map<String, Object>>of(
            Map.of("gameloop.order", weather + "," + waves + ","),
            Map.of("gameloop.order", ", " + weather + ", ," + waves),
            Map.of(
                "gameloop.order[0]", weather, "gameloop.order[1]", "", "gameloop.order[2]", waves))
        .forEach(
            file ->
                withFile(file)
                    .withBean(Waves.class)
                    .withBean(Weather.class)
                    .run(
                        context -> {
                          assertThat(contexts.frame(context)).containsExactly("Weather", "Waves");
                          assertThat(contexts.warnings).isEmpty();
                        }));
  }

  @ParameterizedTest
  @CsvSource({"gamplay,Gameplay", "enemy-wavse,EnemyWaves", "boss-fight,BossFight"})
  void misspeltChannelIsWarnedOfOnceAtTheStart(String typed, String meant) {
    manual
        .withPropertyValues("gameloop.channels." + typed + ".time-scale=2")
        .withBean(Waves.class)
        .withBean(
            IGameStartedListener.class,
            () -> start -> start.scope().every(Duration.ofSeconds(1), () -> {}, "BossFight"))
        .run(context -> assertThat(contexts.warnings).hasSize(1));

    assertThat(contexts.warnings)
        .singleElement()
        .asString()
        .contains("gameloop.channels." + typed, "gameloop.channels[" + meant + "]");
  }

  @Test
  void channelThatNothingEverUsedIsWarnedOfOnceAtTheClose() {
    boot.withPropertyValues("gameloop.enabled=false", "gameloop.channels.Rain.time-scale=3")
        .run(
            context -> {
              var factory = GameContexts.rooms(context.getSourceApplicationContext(), Waves.class);
              try (GameRooms rooms = new GameRooms(IUpdateAdapter.MANUAL, 2, factory)) {
                rooms.open("a");
                rooms.open("b");
              }
              assertThat(contexts.warnings).isEmpty();
            });

    assertThat(contexts.warnings).singleElement().asString().contains("gameloop.channels.Rain");
  }

  @Test
  void channelsThatComeIntoUseLaterAreNotWarnedOf() {
    manual
        .withPropertyValues(
            "gameloop.channels.EnemyWaves.time-scale=3",
            "gameloop.channels.Player1.time-scale=3",
            "gameloop.channels.Player2.time-scale=3")
        .withBean(
            IGameStartedListener.class,
            () -> start -> start.scope().every(Duration.ofSeconds(1), () -> {}, "Player1"))
        .run(
            context -> {
              GameContexts.level(context.getSourceApplicationContext(), Waves.class).close();
              context.getBean(GameLoop.class).add(Ticker.writingTo(contexts.journal), "Player2");
            });

    assertThat(contexts.warnings).isEmpty();
  }
}

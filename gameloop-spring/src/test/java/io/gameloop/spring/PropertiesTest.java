package io.gameloop.spring;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.gameloop.GameLoopChannels;
import io.gameloop.GameSystem;
import io.gameloop.IGameLoopLogger;
import io.gameloop.IGameTickable;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameRooms;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.test.context.ConfigDataApplicationContextInitializer;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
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
}

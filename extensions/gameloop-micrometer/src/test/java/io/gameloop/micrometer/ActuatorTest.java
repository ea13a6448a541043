package io.gameloop.micrometer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.IGameTickable;
import io.gameloop.host.FrameTarget;
import io.gameloop.inject.GameRoom;
import io.gameloop.inject.GameRooms;
import io.gameloop.runtime.GameLoop;
import io.micrometer.core.instrument.MeterRegistry;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.SpringBootVersion;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;

/** Asks a real Boot server over HTTP. It uses only what Boot 3 and 4 have in common. */
class ActuatorTest {
  private static final String HEALTH = "health/gameLoop";

  private ConfigurableApplicationContext context;

  /** Its loop is the auto-configured one. */
  @EnableAutoConfiguration
  static class Game {}

  @EnableAutoConfiguration
  static class Server {
    final Games games = new Games();
    final Map<String, FrameTarget> targets = new ConcurrentHashMap<>();

    /** Takes the registry, as an application's rooms may, to show that this closes no cycle. */
    @Bean
    GameRooms matches(MeterRegistry registry) {
      return games.rooms(
          target -> {
            targets.put(target.name(), target);
            return () -> {};
          },
          50);
    }

    GameLoop open(GameRooms rooms, String id) {
      CompletableFuture<GameRoom> room = rooms.openAsync(id);
      frame(id);
      return room.join().loop();
    }

    void frame(String id) {
      targets.get(id).frame(20_000_000);
    }
  }

  static class OwnMetrics {
    @Bean
    GameLoopMetrics ownMetrics(GameRooms matches) {
      return GameLoopMetrics.of(matches, "own");
    }
  }

  @AfterEach
  void stop() {
    if (context != null) {
      context.close();
    }
  }

  private void start(List<Class<?>> sources, String... properties) {
    context =
        new SpringApplicationBuilder(sources.toArray(Class<?>[]::new))
            .properties(
                "server.address=127.0.0.1",
                "server.port=0",
                "server.shutdown=immediate",
                "spring.main.banner-mode=off",
                "logging.level.root=off",
                "management.endpoints.web.exposure.include=health,metrics,prometheus",
                "management.endpoint.health.show-details=always")
            .properties(properties)
            .run();
  }

  /** The status, a space, and the body. */
  private String get(String endpoint) {
    String port = context.getEnvironment().getProperty("local.server.port");
    HttpResponse<String> response =
        HttpClient.newHttpClient()
            .sendAsync(
                HttpRequest.newBuilder(
                        URI.create("http://127.0.0.1:" + port + "/actuator/" + endpoint))
                    .build(),
                HttpResponse.BodyHandlers.ofString())
            .join();
    return response.statusCode() + " " + response.body();
  }

  private String awaitHealth(String status) throws InterruptedException {
    String health = get(HEALTH);
    while (!health.startsWith(status)) {
      Thread.sleep(20);
      health = get(HEALTH);
    }
    return health;
  }

  @Test
  void runsOnTheBootThatTheBuildMeans() {
    assertThat(SpringBootVersion.getVersion()).isEqualTo(System.getProperty("expected.boot"));
  }

  @Test
  void anApplicationsLoopIsMeasuredAndGoesDownWhileItIsStuck() throws InterruptedException {
    start(
        List.of(Game.class),
        "gameloop.name=world",
        "management.health.gameloop.stall-timeout=300ms");
    GameLoop loop = context.getBean(GameLoop.class);
    assertThat(awaitHealth("200")).contains("\"UP\"", "\"loops\":1");

    CompletableFuture<Boolean> released = new CompletableFuture<>();
    CountDownLatch stuck = new CountDownLatch(1);
    try {
      loop.add(
          (IGameTickable)
              deltaTime -> {
                stuck.countDown();
                released.join();
              });
      stuck.await();
      assertThat(awaitHealth("503")).contains("\"DOWN\"", "world: stuck in a frame");
      assertThat(get("health")).startsWith("503");
      assertThat(get("metrics/gameloop.elements?tag=loop:world")).contains("\"value\":1.0");
    } finally {
      released.complete(true);
    }
    assertThat(awaitHealth("200")).contains("\"stalled\":0");

    loop.close();
    assertThat(get(HEALTH)).startsWith("503").contains("world: destroyed");
  }

  @ParameterizedTest(name = "lazy initialization: {0}")
  @ValueSource(booleans = {false, true})
  void roomsAreMeasuredTogetherAndOneWithoutFramesIsNamed(boolean lazy) {
    start(
        List.of(Server.class), "gameloop.enabled=false", "spring.main.lazy-initialization=" + lazy);
    Server server = context.getBean(Server.class);
    GameRooms rooms = context.getBean(GameRooms.class);
    try {
      server.open(rooms, "red").add(Games.systemThatThrows());
      server.open(rooms, "blue");
      server.games.pass(5020);
      server.frame("red");
      server.targets.get("red").framesDropped(3, 20_000_000);
      server.targets.get("blue").framesDropped(4, 20_000_000);
      assertThat(get(HEALTH))
          .startsWith("200")
          .contains("\"loops\":2", "\"droppedFrames\":7", "[\"blue: 4 frames\",\"red: 3 frames\"]");

      server.games.pass(1);
      assertThat(get(HEALTH))
          .startsWith("503")
          .contains("\"stalled\":1", "blue: given no frames, 5001 ms overdue");
      assertThat(get("prometheus").lines().filter(line -> line.startsWith("gameloop_")))
          .allMatch(line -> line.contains("{loop=\"matches\"} "))
          .map(line -> line.replace("{loop=\"matches\"}", ""))
          .containsExactlyInAnyOrder(
              "gameloop_frames_seconds_count 3",
              "gameloop_frames_seconds_sum 0.0",
              "gameloop_frame_p99_seconds 0.0",
              "gameloop_frame_longest_seconds 0.0",
              "gameloop_stall_seconds 5.001",
              "gameloop_overruns_total 0.0",
              "gameloop_steps_dropped_total 0.0",
              "gameloop_frames_dropped_total 7.0",
              "gameloop_errors_total 1.0",
              "gameloop_commands_unhandled_total 0.0",
              "gameloop_queue_depth 0.0",
              "gameloop_elements 1.0",
              "gameloop_scheduled 0.0",
              "gameloop_rooms 2.0",
              "gameloop_rooms_limit 50.0");
    } finally {
      rooms.closeAsync();
      server.targets.values().forEach(FrameTarget::drain);
    }
  }

  @Test
  void theIndicatorCanBeTurnedOffAndTheMetricsBackOff() {
    start(List.of(Server.class, OwnMetrics.class), "management.health.gameloop.enabled=false");
    assertThat(get(HEALTH)).startsWith("404");
    assertThat(get("prometheus")).contains("loop=\"own\"").doesNotContain("loop=\"matches\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "soon"})
  void aBadTimeoutNamesItsProperty(String value) {
    String property = "management.health.gameloop.stall-timeout";
    assertThatThrownBy(
            () ->
                start(
                    List.of(Game.class),
                    property + "=" + value,
                    "spring.main.web-application-type=none"))
        .hasStackTraceContaining(property);
  }
}

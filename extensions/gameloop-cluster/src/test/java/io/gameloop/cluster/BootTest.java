package io.gameloop.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.gameloop.cluster.InjectedLedger.Lobby;
import io.gameloop.cluster.Ledger.Append;
import io.gameloop.host.LoopPool;
import io.gameloop.inject.GameRooms;
import io.gameloop.spring.GameContexts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.SpringBootVersion;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Runs real Boot applications, which have only the dependency, their rooms and properties. */
class BootTest {
  private static final String WITHOUT_WEB = "--spring.main.web-application-type=none";

  private final HttpClient http = HttpClient.newHttpClient();
  private final DataSource database = LocalNode.newDatabase();
  private volatile boolean databaseIsAway;
  private volatile Consumer<String> log = line -> {};

  @Configuration(proxyBeanMethods = false)
  @EnableAutoConfiguration
  static class Server {
    @Bean
    LoopPool pool() {
      return new LoopPool(1);
    }

    @Bean
    GameRooms rooms(LoopPool pool, ApplicationContext context) {
      return new GameRooms(pool.hz(50), 10, GameContexts.rooms(context, InjectedLedger.class));
    }
  }

  @Test
  void runsOnTheExpectedBoot() {
    assertThat(SpringBootVersion.getVersion()).isEqualTo(System.getProperty("expected.boot"));
  }

  @Test
  void aNodeUsesTheDataSourceReportsItselfAndDrainsWhileTheWebServerStillAnswers()
      throws SQLException {
    List<String> healthAtStop = new CopyOnWriteArrayList<>();
    try (ConfigurableApplicationContext first = start("a")) {
      first.getBean(RoomCluster.class).room("final").open().join();
      first.getBean(RoomCluster.class).room("final").send(new Append("x", 1)).join();
      assertThat(
              new Database(database, () -> {})
                  .query("SELECT id FROM gameloop_rooms", r -> r.getString(1)))
          .containsExactly("final");
      assertThat(health(first).path("status").asText()).isEqualTo("UP");
      assertThat(health(first).at("/details/rooms").asInt()).isOne();
      assertThat(metric(first, "rooms")).isOne();
      assertThat(metric(first, "members")).isOne();
      assertThat(metric(first, "moves")).isZero();
      assertThat(metric(first, "writes.refused")).isZero();

      databaseIsAway = true;
      Await.until("it is down", () -> health(first).path("status").asText().equals("DOWN"));
      assertThat(health(first).at("/details/store").asText()).isEqualTo("away");
      assertThat(metric(first, "store.reachable")).isZero();
      Await.until("checkpoints grow old", () -> metric(first, "checkpoint.age") > 1);
      databaseIsAway = false;
      Await.until("it is up", () -> health(first).path("status").asText().equals("UP"));

      log = stopped -> healthAtStop.add(health(first).path("status").asText());
    }
    assertThat(healthAtStop).containsExactly("OUT_OF_SERVICE");
    log = line -> {};

    try (ConfigurableApplicationContext second = start("b")) {
      Await.until("it is back with no traffic", () -> metric(second, "moves") == 1);
      RoomRef room = second.getBean(RoomCluster.class).room("final");
      Ledger.State state = room.read(Ledger.KEY, Ledger.State.class).join();
      assertThat(state.nodes()).containsExactly("a", "b");
      assertThat(state.entries().get("x")).containsExactly(1L);

      new Database(database, () -> {}).update("DELETE FROM gameloop_nodes");
      Await.until("the evicted node's application has closed", () -> !second.isActive());
    }
  }

  @Test
  void aDirectoryTakesThePlaceOfTheDataSource(@TempDir Path directory) {
    databaseIsAway = true;
    try (var context = start("a", WITHOUT_WEB, "--gameloop.cluster.directory=" + directory)) {
      context.getBean(RoomCluster.class).room("final").open().join();
    }
    assertThat(directory.resolve("rooms.mv.db")).isNotEmptyFile();
  }

  @Test
  void itCanBeSwitchedOff() {
    try (var context = start("a", WITHOUT_WEB, "--gameloop.cluster.enabled=false")) {
      assertThat(context.getBeansOfType(RoomCluster.class)).isEmpty();
    }
  }

  @Test
  void aMisspeltPropertyAndAnOpenAddressFailTheStart() {
    assertThatThrownBy(() -> start("a", WITHOUT_WEB, "--gameloop.cluster.seed=127.0.0.1:2551"))
        .rootCause()
        .hasMessageContaining("gameloop.cluster.seed");
    assertThatThrownBy(() -> start("a", WITHOUT_WEB, "--gameloop.cluster.host=192.0.2.1"))
        .rootCause()
        .hasMessageContaining("not a loopback address");
  }

  private ConfigurableApplicationContext start(String node, String... more) {
    SpringApplication application = new SpringApplication(Server.class);
    application.addInitializers(
        context -> {
          context.getBeanFactory().registerSingleton("source", switchedSource());
          context.getBeanFactory().registerSingleton("lobby", new Lobby(node, s -> log.accept(s)));
        });
    Stream<String> usual =
        Stream.of(
            "--server.address=127.0.0.1",
            "--server.port=0",
            "--spring.main.banner-mode=off",
            "--logging.level.root=off",
            "--management.endpoints.web.exposure.include=health,metrics",
            "--management.endpoint.health.show-details=always",
            "--gameloop.cluster.messages=" + Ledger.Order.class.getName(),
            "--gameloop.cluster.checkpoint-interval=200ms",
            "--gameloop.cluster.failure-timeout=20s");
    return application.run(Stream.concat(usual, Stream.of(more)).toArray(String[]::new));
  }

  private JsonNode health(ApplicationContext server) {
    return get(server, "health/roomCluster");
  }

  private double metric(ApplicationContext server, String name) {
    return get(server, "metrics/gameloop.cluster." + name)
        .requiredAt("/measurements/0/value")
        .asDouble();
  }

  private JsonNode get(ApplicationContext server, String endpoint) {
    String port = server.getEnvironment().getProperty("local.server.port");
    URI uri = URI.create("http://127.0.0.1:" + port + "/actuator/" + endpoint);
    String body =
        http.sendAsync(HttpRequest.newBuilder(uri).build(), BodyHandlers.ofString()).join().body();
    try {
      return new ObjectMapper().readTree(body);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the test's database, which gives no connection while it is away. */
  private Object switchedSource() {
    return Proxy.newProxyInstance(
        getClass().getClassLoader(),
        new Class<?>[] {DataSource.class},
        (proxy, method, arguments) -> {
          if (databaseIsAway && method.getName().equals("getConnection")) {
            throw new SQLException("The database is away");
          }
          return method.invoke(database, arguments);
        });
  }
}

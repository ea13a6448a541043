package io.gameloop.examples.matchserver;

import io.gameloop.cluster.ClusterConfig;
import io.gameloop.cluster.RoomCluster;
import io.gameloop.cluster.RoomListing;
import io.gameloop.cluster.RoomStore;
import io.gameloop.debugger.GameDebugger;
import io.gameloop.host.LoopPool;
import io.gameloop.inject.GameRooms;
import io.gameloop.runtime.GameLoopConfig;
import io.gameloop.spring.GameContexts;
import java.nio.file.Path;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.EventListener;
import org.springframework.core.env.Environment;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.web.socket.config.annotation.EnableWebSocket;
import org.springframework.web.socket.config.annotation.WebSocketConfigurer;

/** Runs each match in a child context, at 20 Hz on a pool of threads that all matches share. */
@SpringBootApplication
@EnableConfigurationProperties(Limits.class)
@EnableScheduling
@EnableWebSocket
public class MatchServer {
  private static final Logger log = LoggerFactory.getLogger(MatchServer.class);

  public static void main(String[] args) {
    SpringApplication.run(MatchServer.class, args);
  }

  @Bean
  LoopPool pool() {
    return new LoopPool(Runtime.getRuntime().availableProcessors());
  }

  @Bean
  GameRooms matches(
      LoopPool pool, Limits limits, GameLoopConfig config, ApplicationContext context) {
    return new GameRooms(
        pool.every(config.getFixedTimestep()),
        limits.maxMatches(),
        config,
        GameContexts.rooms(context, Arena.class, Match.class));
  }

  /** Boot applies the {@code gameloop.cluster.*} properties to this, and joins the cluster. */
  @Bean
  ClusterConfig clusterConfig() {
    return ClusterConfig.defaults().withMessages(Command.class, Event.class);
  }

  @Bean
  RoomStore store(Environment environment, DataSource database) {
    return environment.containsProperty("spring.datasource.url")
        ? RoomStore.jdbc(database)
        : RoomStore.embedded(Path.of(environment.getRequiredProperty("store.directory")));
  }

  @Bean
  @ConditionalOnBooleanProperty("debugger")
  GameDebugger debugger(GameRooms matches, RoomCluster cluster) {
    GameDebugger debugger = GameDebugger.open(matches);
    debugger.showCluster(
        cluster::list, RoomListing::id, RoomListing::node, RoomListing::lastCheckpoint);
    // Not to the log, which others may read: the address holds the token.
    System.out.println("Debugger: " + debugger.address());
    return debugger;
  }

  @Bean
  WebSocketConfigurer routes(PlayerSocket socket) {
    return registry -> registry.addHandler(socket, "/matches/*/play");
  }

  @EventListener
  void printAddress(ApplicationReadyEvent ready) {
    Environment environment = ready.getApplicationContext().getEnvironment();
    log.info(
        "Play at http://{}:{}/ (Ctrl+C stops the server)",
        environment.getProperty("server.address"),
        environment.getProperty("local.server.port"));
  }
}

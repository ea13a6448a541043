package io.gameloop.spring.samples;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.IGameElement;
import io.gameloop.engine.IGameScene;
import io.gameloop.engine.SceneLayer;
import io.gameloop.engine.SceneManager;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.host.LoopPool;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.inject.GameRoom;
import io.gameloop.inject.GameRooms;
import io.gameloop.inject.RoomSetup;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import io.gameloop.spring.GameContexts;
import io.gameloop.spring.IGameLoopConfigCustomizer;
import io.gameloop.spring.samples.quickstart.Game;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.stereotype.Component;

/** The samples of the manual's Spring page. */
class SpringSamplesTest {
  @Test
  void quickStartPlaysUntilItsContextCloses() {
    GameLoop loop;
    try (var context = new AnnotationConfigApplicationContext(Game.class)) {
      // The game is playing, on a thread of its own.
      loop = context.getBean(GameLoop.class);
      assertThat(loop.getState()).isEqualTo(GameState.PLAY);
    }
    assertThat(loop.getState()).isEqualTo(GameState.DESTROYED);
  }

  @Component
  static class Traps {
    Traps(GameScope level) {
      level.every(Duration.ofSeconds(5), this::spring, GAMEPLAY);
    }

    private void spring() {}
  }

  @Import(Traps.class)
  static class Dungeon {}

  static class PauseMenu {}

  @Test
  void levelsTimerEndsWithIt() throws Exception {
    try (var context = new AnnotationConfigApplicationContext(Game.class)) {
      GameLoop loop = context.getBean(GameLoop.class);

      try (var dungeon = GameContexts.level(context, Dungeon.class)) {
        // The dungeon's systems have caught up with the game.
        assertThat(loop.call(dungeon.getBean(GameScope.class)::getScheduledCount).get()).isOne();
      }

      assertThat(loop.call(loop::getScheduledCount).get()).isZero();
    }
  }

  @Test
  void scenesStack() throws Exception {
    try (var context = new AnnotationConfigApplicationContext(Game.class)) {
      SceneManager scenes = context.getBean(SceneManager.class);
      scenes.push(GameContexts.scene(context, Dungeon.class));
      scenes.push(GameContexts.scene(context, PauseMenu.class)); // the dungeon freezes
      scenes.pop(); // the menu's context closes, and the dungeon goes on

      scenes.push(transition -> {}).get(30, SECONDS);
      assertThat(scenes.getStack()).hasSize(2);
    }
  }

  @Test
  void levelAsAnOverlay() throws Exception {
    try (var context = new AnnotationConfigApplicationContext(Game.class)) {
      IGameScene menu =
          GameLoopStarter.scene(
              SceneLayer.OVERLAY,
              scope -> GameContexts.start(GameContexts.newLevel(context, scope), PauseMenu.class));

      SceneManager scenes = context.getBean(SceneManager.class);
      scenes.push(menu).get(30, SECONDS);
      assertThat(scenes.getStack()).containsExactly(menu);
    }
  }

  record Match(RoomSetup room) {}

  record Rules(String map) {}

  @Configuration
  static class Server {
    @Bean
    LoopPool pool() {
      return new LoopPool(2);
    }

    @Bean
    GameRooms rooms(LoopPool pool, ApplicationContext context) {
      return new GameRooms(pool.hz(20), 500, GameContexts.rooms(context, Match.class));
    }
  }

  @Test
  void roomKnowsItsId() {
    try (var context = new AnnotationConfigApplicationContext(Server.class)) {
      GameRoom room = context.getBean(GameRooms.class).open("final");

      assertThat(room.resolve(Match.class).room().id()).isEqualTo("final");
    }
  }

  @Test
  void roomIsGivenABeanOfItsOwn() {
    try (var context = new AnnotationConfigApplicationContext(Server.class)) {
      Function<RoomSetup, GameLoopStarter> factory =
          setup -> {
            var room = GameContexts.newRoom(context, setup);
            room.registerBean(Rules.class, () -> new Rules("map-" + setup.id()));
            return GameContexts.start(room, Match.class);
          };

      GameRoom room = new GameRooms(IUpdateAdapter.MANUAL, 1, factory).open("7");
      assertThat(room.resolve(Rules.class).map()).isEqualTo("map-7");
    }
  }

  static class Physics implements IGameElement {}

  static class Camera implements IGameElement {}

  @EnableAutoConfiguration
  static class Customized {
    @Bean
    IGameLoopConfigCustomizer order() {
      return config -> config.withOrder(Physics.class, Camera.class);
    }
  }

  @Test
  void customizerAddsAnOrder() {
    try (var context = new AnnotationConfigApplicationContext(Customized.class)) {
      assertThat(context.getBean(GameLoopConfig.class).getOrder())
          .containsExactly(List.of(Physics.class, Camera.class));
    }
  }
}

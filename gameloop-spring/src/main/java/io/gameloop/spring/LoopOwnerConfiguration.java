package io.gameloop.spring;

import io.gameloop.IGameEvents;
import io.gameloop.engine.SceneManager;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoop;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/** What a context needs beside its loop, whether that bean is ours or the application's. */
@Configuration(proxyBeanMethods = false)
@Import(GameLifecycleConfiguration.class)
final class LoopOwnerConfiguration {
  LoopOwnerConfiguration() {}

  @Bean(BeanNames.SCENES)
  static SceneManager gameSceneManager(GameLoop gameLoop) {
    return SceneManager.of(gameLoop);
  }

  // If an ancestor is a level, this hides its primary bean, which would win over our own loop.
  @Bean(name = BeanNames.EVENTS, autowireCandidate = false)
  static IGameEvents gameLevelEvents(GameLoop gameLoop) {
    return new EventsOnly(gameLoop);
  }

  @Bean(name = BeanNames.STARTER, destroyMethod = "")
  static GameLoopStarter gameLoopStarter(
      GameLoop gameLoop,
      ContextContainer gameLoopContainer,
      ConfigurableApplicationContext context) {
    return GameLoopStarter.owning(
        gameLoop, new LoopSettings(context.getBeanFactory()).adapter(), gameLoopContainer);
  }
}

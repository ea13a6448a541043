package io.gameloop.spring;

import io.gameloop.inject.GameLoopStarter;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** What every context with a game needs, whether it owns a loop or joins one. */
@Configuration(proxyBeanMethods = false)
final class GameLifecycleConfiguration {
  GameLifecycleConfiguration() {}

  @Bean
  static OneLoopPerContext gameLoopGuard() {
    return new OneLoopPerContext();
  }

  @Bean
  static ElementWatcher gameLoopElementWatcher() {
    return new ElementWatcher();
  }

  @Bean
  static ContextContainer gameLoopContainer(
      ConfigurableApplicationContext context, ElementWatcher gameLoopElementWatcher) {
    return new ContextContainer(context, gameLoopElementWatcher);
  }

  @Bean(BeanNames.LIFECYCLE)
  static GameLifecycle gameLoopLifecycle(
      ConfigurableApplicationContext context,
      ContextContainer gameLoopContainer,
      GameLoopStarter gameLoopStarter) {
    return new GameLifecycle(context, gameLoopContainer, gameLoopStarter);
  }
}

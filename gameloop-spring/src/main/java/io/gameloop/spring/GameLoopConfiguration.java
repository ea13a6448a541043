package io.gameloop.spring;

import io.gameloop.runtime.GameLoop;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/**
 * Gives a context a game loop of its own, and runs every singleton bean that is an {@link
 * io.gameloop.IGameElement} on it.
 *
 * <pre>
 * &#64;Configuration
 * &#64;Import(GameLoopConfiguration.class)
 * &#64;ComponentScan
 * class Game {}
 * </pre>
 *
 * <p>The context gains a {@link GameLoop}, a {@link io.gameloop.engine.SceneManager} and a {@link
 * io.gameloop.inject.GameLoopStarter}. It uses a {@link io.gameloop.runtime.GameLoopConfig} and an
 * {@link io.gameloop.host.IUpdateAdapter} bean if it or an ancestor has them, and installs its
 * {@link io.gameloop.engine.IGamePlugin} beans.
 *
 * <p>The game starts as the last step of {@code refresh()}, which waits for it and fails if it
 * fails. It ends as the first step of {@code close()} or {@code stop()}, before any bean is stopped
 * or destroyed, and cannot be started again.
 *
 * @see GameScopeConfiguration
 * @see GameContexts
 */
@Configuration(proxyBeanMethods = false)
@Import(LoopOwnerConfiguration.class)
public final class GameLoopConfiguration {
  GameLoopConfiguration() {}

  @Bean(BeanNames.LOOP)
  static GameLoop gameLoop(ConfigurableApplicationContext context) {
    return new GameLoop(new LoopSettings(context.getBeanFactory()).config());
  }
}

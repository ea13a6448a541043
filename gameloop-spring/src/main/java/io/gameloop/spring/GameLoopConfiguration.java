package io.gameloop.spring;

import io.gameloop.runtime.GameLoop;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/**
 * Gives a context a game loop of its own, and registers every singleton bean that is an {@link
 * io.gameloop.IGameElement} with that loop.
 *
 * <pre>
 * &#64;Configuration
 * &#64;Import(GameLoopConfiguration.class)
 * &#64;ComponentScan
 * class Game {}
 * </pre>
 *
 * <p>This configuration declares a {@link GameLoop}, a {@link io.gameloop.engine.SceneManager} and
 * a {@link io.gameloop.inject.GameLoopStarter} bean. The loop uses a {@link
 * io.gameloop.runtime.GameLoopConfig} bean and an {@link io.gameloop.host.IUpdateAdapter} bean if
 * the context or one of its ancestors has them. The context's {@link
 * io.gameloop.engine.IGamePlugin} beans are installed before the game starts.
 *
 * <p>The game starts as the last step of {@code refresh()}, which waits for the start and throws if
 * it fails. If the start needs frames that cannot come until {@code refresh()} has returned, as
 * under libGDX, then {@code refresh()} returns first and the start continues in those frames.
 *
 * <p>The game ends as the first step of the context's {@code close()} or {@code stop()}, before
 * other beans are stopped or destroyed, and it cannot be started again. When a Spring Boot web
 * application closes, the requests in flight are answered before the game ends. A CRaC checkpoint
 * pauses the game, and the restore resumes it.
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

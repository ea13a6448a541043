package io.gameloop.spring;

import io.gameloop.GameScope;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoop;
import org.springframework.beans.factory.FactoryBean;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Fallback;
import org.springframework.context.annotation.Import;

/**
 * Makes a child context a level: its systems join the loop of the nearest ancestor that has one, in
 * a {@link GameScope} of their own.
 *
 * <p>They catch up with the game as the last step of {@code refresh()}, which waits for that unless
 * it is called from a loop's callback. Closing the context takes them away again, and the context
 * closes by itself once its scope or the loop has.
 *
 * <p>The scope is a {@link Fallback} bean. Inject it as {@code GameScope} for what should end with
 * the level; {@code IGameRegistry} and {@code IGameScheduler} remain the loop.
 *
 * @see GameContexts#newLevel(ApplicationContext)
 */
@Configuration(proxyBeanMethods = false)
@Import(GameLifecycleConfiguration.class)
public final class GameScopeConfiguration {
  GameScopeConfiguration() {}

  @Bean(BeanNames.SCOPE)
  @Fallback
  static GameScope gameScope(ApplicationContext context) {
    return GameLoopStarter.openLevelScope(
        Enclosure.of(context).registry(), context.getDisplayName());
  }

  @Bean(name = BeanNames.STARTER, destroyMethod = "")
  static GameLoopStarter gameLoopStarter(GameScope gameScope, ContextContainer gameLoopContainer) {
    return GameLoopStarter.joining(gameScope, gameLoopContainer);
  }

  // getBean(IGameRegistry.class) prefers any local bean, even a fallback, to the parent's loop.
  // This is a FactoryBean because Spring never closes what one of those makes.
  @Bean(BeanNames.LOOP)
  static FactoryBean<GameLoop> gameLoop(ApplicationContext context) {
    GameLoop loop = Enclosure.of(context).loop();
    return new FactoryBean<>() {
      @Override
      public GameLoop getObject() {
        return loop;
      }

      @Override
      public Class<?> getObjectType() {
        return GameLoop.class;
      }
    };
  }
}

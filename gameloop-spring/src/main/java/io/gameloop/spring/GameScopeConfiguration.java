package io.gameloop.spring;

import io.gameloop.GameScope;
import io.gameloop.IGameEvents;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoop;
import org.springframework.beans.factory.FactoryBean;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Fallback;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.Primary;

/**
 * Makes a child context a level. The systems of a level join the loop of the nearest ancestor
 * context that has one, in a {@link GameScope} of their own.
 *
 * <p>As the last step of {@code refresh()}, the systems are brought to the game's current state: in
 * a game that is playing, they are initialized and started. The refresh waits for this, unless it
 * is called from a loop's callback or the loop gets no frames. Closing the context removes the
 * systems from the loop. The context also closes automatically when its scope or the loop closes.
 *
 * <p>The level's scope is a {@link Fallback} bean. Inject it as {@code GameScope} to add elements,
 * timers and coroutines that should end with the level. An injected {@code IGameRegistry} or {@code
 * IGameScheduler} is the loop itself, so what is added through those outlives the level. An
 * injected {@link IGameEvents} works through the scope, so its subscriptions end with the level.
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

  @Bean(BeanNames.EVENTS)
  @Primary
  static IGameEvents gameLevelEvents(GameScope gameScope) {
    return new EventsOnly(gameScope);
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

package io.gameloop.spring;

import io.gameloop.IGameLoopLogger;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.autoconfigure.condition.SearchStrategy;
import org.springframework.boot.context.properties.ConfigurationPropertiesBindHandlerAdvisor;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.core.env.Environment;

/**
 * Gives a Spring Boot application a game loop, set up by the {@code gameloop.*} properties.
 *
 * <p>Each bean backs off for the application's own: a {@link GameLoopConfig}, an {@link
 * IUpdateAdapter}, or a {@link GameLoop}, which is then given the systems and started like ours. In
 * a child context whose ancestor has a loop, the systems join that one as a level.
 */
@AutoConfiguration
@EnableConfigurationProperties(GameLoopProperties.class)
public final class GameLoopAutoConfiguration {
  GameLoopAutoConfiguration() {}

  @Bean
  @ConditionalOnMissingBean
  static GameLoopConfig gameLoopConfig(
      GameLoopProperties properties,
      ObjectProvider<IGameLoopLogger> logger,
      ObjectProvider<IGameLoopConfigCustomizer> customizers,
      Environment environment) {
    GameLoopConfig config = new PropertyValues(properties).config();
    config = config.withLogger(logger.getIfAvailable(config::getLogger));
    for (IGameLoopConfigCustomizer customizer : customizers.orderedStream().toList()) {
      config = customizer.customize(config);
    }
    UnknownProperties.warnOf(environment, config.getLogger());
    return config;
  }

  @Bean
  @ConditionalOnMissingBean
  static IUpdateAdapter gameLoopAdapter(GameLoopProperties properties, GameLoopConfig config) {
    return new PropertyValues(properties).adapter(config);
  }

  @Bean
  static ConfigurationPropertiesBindHandlerAdvisor gameLoopDurations() {
    return TypedDurations::new;
  }

  @Bean(BeanNames.CHANNEL_SETTINGS)
  static ChannelSettings gameLoopChannelSettings(GameLoopProperties properties) {
    return new PropertyValues(properties).channels();
  }

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnBooleanProperty(name = "gameloop.enabled", matchIfMissing = true)
  @ConditionalOnMissingBean(GameLoop.class)
  @Import(GameLoopConfiguration.class)
  static final class NewLoop {}

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnBooleanProperty(name = "gameloop.enabled", matchIfMissing = true)
  @ConditionalOnBean(value = GameLoop.class, search = SearchStrategy.CURRENT)
  @ConditionalOnMissingBean(value = GameLoopStarter.class, search = SearchStrategy.CURRENT)
  @Import(LoopOwnerConfiguration.class)
  static final class ApplicationsLoop {}

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnBooleanProperty(name = "gameloop.enabled", matchIfMissing = true)
  @ConditionalOnBean(GameLoopStarter.class)
  @ConditionalOnMissingBean(value = GameLoop.class, search = SearchStrategy.CURRENT)
  @Import(GameScopeConfiguration.class)
  static final class AncestorsLoop {}
}

package io.gameloop.spring;

import io.gameloop.IGameLoopLogger;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.autoconfigure.condition.SearchStrategy;
import org.springframework.boot.context.properties.ConfigurationPropertiesBindHandlerAdvisor;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.core.env.Environment;

/**
 * Gives a Spring Boot application a game loop that is configured by the {@code gameloop.*}
 * properties. Boot applies this configuration whenever this module is on the class path.
 *
 * <p>If the application declares a {@link GameLoopConfig}, an {@link IUpdateAdapter} or a {@link
 * GameLoop} bean, that bean is used instead of the auto-configured one. An application's own loop
 * is still given the context's systems, and is started and closed with the context. If an ancestor
 * context has a loop, no new loop is created, and this context's systems join that loop as a level.
 *
 * @see GameLoopConfiguration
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
      ApplicationContext context) {
    GameLoopConfig config = new PropertyValues(properties).config(context.getClassLoader());
    config = config.withLogger(logger.getIfAvailable(config::getLogger));
    for (IGameLoopConfigCustomizer customizer : customizers.orderedStream().toList()) {
      config = customizer.customize(config);
    }
    return config;
  }

  @Bean
  @ConditionalOnMissingBean
  static IUpdateAdapter gameLoopAdapter(GameLoopProperties properties, GameLoopConfig config) {
    return new PropertyValues(properties).adapter(config);
  }

  @Bean
  static ConfigurationPropertiesBindHandlerAdvisor gameLoopBindHandlers() {
    return handler -> new EmptyValues(new TypedDurations(handler));
  }

  @Bean(BeanNames.CHANNEL_SETTINGS)
  static ChannelSettings gameLoopChannelSettings(
      GameLoopProperties properties,
      ObjectProvider<GameLoopConfig> config,
      Environment environment) {
    IGameLoopLogger logger = config.getIfUnique(GameLoopConfig::defaults).getLogger();
    // The check is made here because an application may replace the config and adapter beans.
    UnknownProperties.warnOf(environment, logger);
    return new PropertyValues(properties).channels(new ChannelUse(logger));
  }

  @Configuration(proxyBeanMethods = false)
  @Conditional(EnabledCondition.class)
  @ConditionalOnMissingBean(GameLoop.class)
  @Import(GameLoopConfiguration.class)
  static final class NewLoop {}

  @Configuration(proxyBeanMethods = false)
  @Conditional(EnabledCondition.class)
  @ConditionalOnBean(value = GameLoop.class, search = SearchStrategy.CURRENT)
  @ConditionalOnMissingBean(value = GameLoopStarter.class, search = SearchStrategy.CURRENT)
  @Import(LoopOwnerConfiguration.class)
  static final class ApplicationsLoop {}

  @Configuration(proxyBeanMethods = false)
  @Conditional(EnabledCondition.class)
  @ConditionalOnBean(GameLoopStarter.class)
  @ConditionalOnMissingBean(value = GameLoop.class, search = SearchStrategy.CURRENT)
  @Import(GameScopeConfiguration.class)
  static final class AncestorsLoop {}
}

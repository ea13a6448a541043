package io.gameloop.micrometer;

import io.gameloop.inject.GameRooms;
import io.micrometer.core.instrument.binder.MeterBinder;
import org.springframework.beans.factory.ListableBeanFactory;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;

/**
 * Under Spring Boot's Actuator, 3.5 or 4, publishes {@link GameLoopMetrics} for each {@code
 * GameLoop} and {@link GameRooms} bean, and adds the health indicator {@code gameLoop}.
 *
 * <p>The metrics back off for a {@code GameLoopMetrics} bean of the application's, and the
 * indicator for a bean named {@code gameLoopHealthIndicator}.
 */
@AutoConfiguration
@ConditionalOnClass(MeterBinder.class)
@Import({Boot3HealthConfiguration.class, Boot4HealthConfiguration.class})
public final class GameLoopMetricsAutoConfiguration {
  GameLoopMetricsAutoConfiguration() {}

  @Bean
  @ConditionalOnMissingBean(GameLoopMetrics.class)
  static BeanMetrics gameLoopBeanMetrics(ListableBeanFactory beans) {
    return new BeanMetrics(beans);
  }
}

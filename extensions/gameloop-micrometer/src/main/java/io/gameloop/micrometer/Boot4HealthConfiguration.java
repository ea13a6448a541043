package io.gameloop.micrometer;

import org.springframework.beans.factory.ListableBeanFactory;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.health.autoconfigure.contributor.ConditionalOnEnabledHealthIndicator;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;

/** Adds the health indicator under Spring Boot 4. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnClass(HealthIndicator.class)
final class Boot4HealthConfiguration {
  @Bean(LoopHealthCheck.BEAN)
  @ConditionalOnEnabledHealthIndicator(LoopHealthCheck.KEY)
  @ConditionalOnMissingBean(name = LoopHealthCheck.BEAN)
  HealthIndicator indicator(ListableBeanFactory beans, Environment environment) {
    LoopHealthCheck check = new LoopHealthCheck(beans, environment);
    return () ->
        check.evaluate((status, details) -> Health.status(status).withDetails(details).build());
  }
}

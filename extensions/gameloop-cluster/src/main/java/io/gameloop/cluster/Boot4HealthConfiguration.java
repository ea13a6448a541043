package io.gameloop.cluster;

import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.health.autoconfigure.contributor.ConditionalOnEnabledHealthIndicator;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Adds the health indicator under Spring Boot 4. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnClass(HealthIndicator.class)
final class Boot4HealthConfiguration {
  @Bean(ClusterHealth.BEAN)
  @ConditionalOnEnabledHealthIndicator(ClusterHealth.KEY)
  @ConditionalOnMissingBean(name = ClusterHealth.BEAN)
  HealthIndicator indicator(RoomCluster cluster) {
    return () ->
        ClusterHealth.evaluate(
            cluster, (status, details) -> Health.status(status).withDetails(details).build());
  }
}

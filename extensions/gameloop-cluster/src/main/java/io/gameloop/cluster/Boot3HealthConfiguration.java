package io.gameloop.cluster;

import org.springframework.boot.actuate.autoconfigure.health.ConditionalOnEnabledHealthIndicator;
import org.springframework.boot.actuate.health.Health;
import org.springframework.boot.actuate.health.HealthIndicator;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Adds the health indicator under Spring Boot 3. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnClass({HealthIndicator.class, ConditionalOnEnabledHealthIndicator.class})
final class Boot3HealthConfiguration {
  @Bean(ClusterHealth.BEAN)
  @ConditionalOnEnabledHealthIndicator(ClusterHealth.KEY)
  @ConditionalOnMissingBean(name = ClusterHealth.BEAN)
  HealthIndicator indicator(RoomCluster cluster) {
    return () ->
        ClusterHealth.evaluate(
            cluster, (status, details) -> Health.status(status).withDetails(details).build());
  }
}

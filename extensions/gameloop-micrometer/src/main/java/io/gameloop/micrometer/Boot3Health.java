package io.gameloop.micrometer;

import org.springframework.beans.factory.ListableBeanFactory;
import org.springframework.boot.actuate.autoconfigure.health.ConditionalOnEnabledHealthIndicator;
import org.springframework.boot.actuate.health.Health;
import org.springframework.boot.actuate.health.HealthIndicator;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;

/** The health indicator, in the classes of Boot 3. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnClass({HealthIndicator.class, ConditionalOnEnabledHealthIndicator.class})
final class Boot3Health {
  @Bean(StallCheck.BEAN)
  @ConditionalOnEnabledHealthIndicator(StallCheck.KEY)
  @ConditionalOnMissingBean(name = StallCheck.BEAN)
  HealthIndicator indicator(ListableBeanFactory beans, Environment environment) {
    StallCheck check = new StallCheck(beans, environment);
    return () ->
        check.judge((status, details) -> Health.status(status).withDetails(details).build());
  }
}

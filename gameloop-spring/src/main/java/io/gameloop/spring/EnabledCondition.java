package io.gameloop.spring;

import org.springframework.boot.autoconfigure.condition.ConditionOutcome;
import org.springframework.boot.autoconfigure.condition.SpringBootCondition;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.core.type.AnnotatedTypeMetadata;

/**
 * Matches unless {@code gameloop.enabled} is false. It binds the value as Boot binds any other
 * boolean property, where Boot's own conditions accept only the text "true".
 */
final class EnabledCondition extends SpringBootCondition {
  private static final String PROPERTY = GameLoopProperties.PREFIX + ".enabled";

  @Override
  public ConditionOutcome getMatchOutcome(ConditionContext context, AnnotatedTypeMetadata bean) {
    boolean enabled =
        !Boolean.FALSE.equals(
            Binder.get(context.getEnvironment()).bind(PROPERTY, Boolean.class).orElse(true));
    return new ConditionOutcome(enabled, PROPERTY + " is " + enabled);
  }
}

package io.gameloop.spring;

import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.AbstractBindHandler;
import org.springframework.boot.context.properties.bind.BindContext;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.context.properties.bind.BindHandler;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;

/**
 * Counts an empty or blank value as not set for all our properties, as Boot does for some types.
 */
final class EmptyValues extends AbstractBindHandler {
  EmptyValues(BindHandler parent) {
    super(parent);
  }

  @Override
  public @Nullable Object onFailure(
      ConfigurationPropertyName name, Bindable<?> target, BindContext context, Exception error)
      throws Exception {
    // A BindException is the failure of a property further down, and says nothing of this one.
    if (GameLoopProperties.ROOT.isAncestorOf(name)
        && !(error instanceof BindException)
        && context.getBinder().bind(name, Bindable.of(String.class)).orElse("unset").isBlank()) {
      return null;
    }
    return super.onFailure(name, target, context, error);
  }
}

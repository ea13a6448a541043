package io.gameloop.spring;

import static io.gameloop.spring.GameLoopProperties.ROOT;

import io.gameloop.IGameLoopLogger;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.context.properties.bind.BindHandler;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.bind.UnboundConfigurationPropertiesException;
import org.springframework.boot.context.properties.bind.handler.NoUnboundElementsBindHandler;
import org.springframework.boot.context.properties.source.ConfigurationProperty;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.boot.context.properties.source.UnboundElementsSourceFilter;
import org.springframework.core.env.Environment;

/** Warns of misspelt properties, which Boot would pass over in silence. */
final class UnknownProperties {
  private static final ConfigurationPropertyName CHANNELS = ROOT.append("channels");

  private UnknownProperties() {}

  static void warnOf(Environment environment, IGameLoopLogger logger) {
    BindHandler strict =
        new TypedDurations(
            new NoUnboundElementsBindHandler(
                BindHandler.DEFAULT, new UnboundElementsSourceFilter()));
    try {
      Binder.get(environment).bind(ROOT, Bindable.of(GameLoopProperties.class), strict);
    } catch (BindException failure) {
      // Any other cause is a value that only the context's own converters can read.
      if (failure.getCause() instanceof UnboundConfigurationPropertiesException unbound) {
        unbound.getUnboundProperties().stream()
            .filter(UnknownProperties::isOurs)
            .forEach(
                property -> logger.log(IGameLoopLogger.Level.WARNING, warning(property), null));
      }
    }
  }

  /** Other groups below the prefix belong to extensions. */
  private static boolean isOurs(ConfigurationProperty property) {
    return ROOT.isParentOf(property.getName()) || CHANNELS.isAncestorOf(property.getName());
  }

  private static String warning(ConfigurationProperty property) {
    return String.format(
        "%s, from %s, is no property of GameLoop and has no effect. Check its spelling.",
        property.getName(), property.getOrigin());
  }
}

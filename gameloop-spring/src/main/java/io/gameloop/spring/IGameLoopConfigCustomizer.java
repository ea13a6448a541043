package io.gameloop.spring;

import io.gameloop.runtime.GameLoopConfig;

/**
 * Changes the configuration that Spring Boot builds from the {@code gameloop.*} properties. Declare
 * a bean of this type for settings that properties cannot express. Unlike a {@link GameLoopConfig}
 * bean, it keeps the properties in effect.
 */
@FunctionalInterface
public interface IGameLoopConfigCustomizer {
  /**
   * Returns a changed configuration. This method is called once, on the thread that refreshes the
   * context. Several customizers are called in their {@code @Order}.
   *
   * @param config the configuration from the properties and from any earlier customizers
   * @return the configuration to use instead
   */
  GameLoopConfig customize(GameLoopConfig config);
}

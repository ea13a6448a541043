package io.gameloop.spring;

import io.gameloop.runtime.GameLoopConfig;

/**
 * A bean that adds to the config that Spring Boot builds from the {@code gameloop.*} properties,
 * for what properties cannot say. A {@link GameLoopConfig} bean would replace those properties.
 */
@FunctionalInterface
public interface IGameLoopConfigCustomizer {
  /**
   * Called once, as the context is refreshed, in the {@code @Order} of such beans.
   *
   * @param config the config so far
   * @return the config to use
   */
  GameLoopConfig customize(GameLoopConfig config);
}

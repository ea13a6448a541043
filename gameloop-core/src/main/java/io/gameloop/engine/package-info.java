/**
 * Plugins, the services they share, and scenes. {@link io.gameloop.engine.GameEngine} runs them for
 * a game that has no container.
 */
@NullMarked
package io.gameloop.engine;

import org.jspecify.annotations.NullMarked;

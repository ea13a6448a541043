/**
 * Runs the systems of a Spring context on a game loop.
 *
 * <p>Import {@link io.gameloop.spring.GameLoopConfiguration} to give a context a loop. Spring Boot
 * imports it automatically. {@link io.gameloop.spring.GameContexts} creates child contexts for
 * levels, scenes and rooms.
 */
@NullMarked
package io.gameloop.spring;

import org.jspecify.annotations.NullMarked;

/**
 * Runs the systems of a Spring context on a game loop.
 *
 * <p>Import {@link io.gameloop.spring.GameLoopConfiguration} to give a context a loop; Spring Boot
 * does so by itself. {@link io.gameloop.spring.GameContexts} makes child contexts for levels,
 * scenes and rooms.
 */
@NullMarked
package io.gameloop.spring;

import org.jspecify.annotations.NullMarked;

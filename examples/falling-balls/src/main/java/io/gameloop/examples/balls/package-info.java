/**
 * Falling balls: keep the balls in the air with a paddle for 30 seconds. These classes use only
 * {@code jakarta.inject} and the core, so every container can supply them.
 */
@NullMarked
package io.gameloop.examples.balls;

import org.jspecify.annotations.NullMarked;

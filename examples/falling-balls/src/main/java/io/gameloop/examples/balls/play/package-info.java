/** Falling balls in a Swing window: {@code mvn -q -Pplay}. */
@NullMarked
package io.gameloop.examples.balls.play;

import org.jspecify.annotations.NullMarked;

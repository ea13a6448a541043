/** Plays one scripted round under each wiring, with no display: {@code mvn -q -Pdemo}. */
@NullMarked
package io.gameloop.examples.balls.demo;

import org.jspecify.annotations.NullMarked;

/** Four ways to assemble the same classes: by hand, Guice, Dagger and Spring. */
@NullMarked
package io.gameloop.examples.balls.wiring;

import org.jspecify.annotations.NullMarked;

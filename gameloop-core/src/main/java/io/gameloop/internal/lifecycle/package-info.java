/** The game's state, its transitions, and each element's way into and out of the loop. */
@NullMarked
package io.gameloop.internal.lifecycle;

import org.jspecify.annotations.NullMarked;

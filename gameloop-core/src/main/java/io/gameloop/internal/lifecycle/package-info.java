/** The game's transitions, the close of a loop, and the work that is done between passes. */
@NullMarked
package io.gameloop.internal.lifecycle;

import org.jspecify.annotations.NullMarked;

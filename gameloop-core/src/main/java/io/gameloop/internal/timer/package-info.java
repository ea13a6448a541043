/** Timers, and the rounds in which they and coroutines come due. */
@NullMarked
package io.gameloop.internal.timer;

import org.jspecify.annotations.NullMarked;

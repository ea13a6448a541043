/** Time in whole nanoseconds, and the queue that timers and coroutines wait in. */
@NullMarked
package io.gameloop.internal.clock;

import org.jspecify.annotations.NullMarked;

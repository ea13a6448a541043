/** The cost of timers and coroutines. */
@NullMarked
package io.gameloop.benchmarks.scheduling;

import org.jspecify.annotations.NullMarked;

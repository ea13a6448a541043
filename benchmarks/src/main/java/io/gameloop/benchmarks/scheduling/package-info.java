/** The cost of timers, coroutines, manual scopes and idle channels. */
@NullMarked
package io.gameloop.benchmarks.scheduling;

import org.jspecify.annotations.NullMarked;

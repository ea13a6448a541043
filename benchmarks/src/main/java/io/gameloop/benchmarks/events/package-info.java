/** The cost of publishing an event. */
@NullMarked
package io.gameloop.benchmarks.events;

import org.jspecify.annotations.NullMarked;

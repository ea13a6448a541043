/** What the loop adds to a container's start-up. */
@NullMarked
package io.gameloop.benchmarks.containers;

import org.jspecify.annotations.NullMarked;

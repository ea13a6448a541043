/** How time and memory grow with size. */
@NullMarked
package io.gameloop.benchmarks.growth;

import org.jspecify.annotations.NullMarked;

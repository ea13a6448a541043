/** The cost of a frame. */
@NullMarked
package io.gameloop.benchmarks.frames;

import org.jspecify.annotations.NullMarked;

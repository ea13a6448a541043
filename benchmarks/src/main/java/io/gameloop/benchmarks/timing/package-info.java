/** What the timing of callbacks adds to each call. */
@NullMarked
package io.gameloop.benchmarks.timing;

import org.jspecify.annotations.NullMarked;

/** Measures the loop beside its peers, and prints one table. */
@NullMarked
package io.gameloop.benchmarks;

import org.jspecify.annotations.NullMarked;

/** Runs measurements in fresh JVMs, and lays out their results. */
@NullMarked
package io.gameloop.benchmarks.run;

import org.jspecify.annotations.NullMarked;

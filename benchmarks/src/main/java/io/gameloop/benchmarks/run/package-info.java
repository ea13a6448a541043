/** Runs measurements in fresh JVMs. */
@NullMarked
package io.gameloop.benchmarks.run;

import org.jspecify.annotations.NullMarked;

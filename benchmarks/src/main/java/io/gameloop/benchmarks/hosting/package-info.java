/** Punctuality on real threads, and how many rooms they hold. */
@NullMarked
package io.gameloop.benchmarks.hosting;

import org.jspecify.annotations.NullMarked;

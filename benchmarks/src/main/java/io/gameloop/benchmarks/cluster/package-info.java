/** Three nodes that share rooms, as real processes on PostgreSQL. */
@NullMarked
package io.gameloop.benchmarks.cluster;

import org.jspecify.annotations.NullMarked;

/**
 * Snapshots and statistics of a running loop. They are immutable values that any thread may keep.
 * The loop creates them. Do not implement these interfaces, which may gain methods.
 */
@NullMarked
package io.gameloop.diagnostics;

import org.jspecify.annotations.NullMarked;

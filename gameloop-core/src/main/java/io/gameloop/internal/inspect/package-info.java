/** Looks inside a loop, for people: explanations, statistics and snapshots. */
@NullMarked
package io.gameloop.internal.inspect;

import org.jspecify.annotations.NullMarked;

/** Wires the other internal packages into one loop, and runs its frames. */
@NullMarked
package io.gameloop.internal.loop;

import org.jspecify.annotations.NullMarked;

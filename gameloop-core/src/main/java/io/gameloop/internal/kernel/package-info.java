/** Assembles the other internal packages into one loop, and runs its frames. */
@NullMarked
package io.gameloop.internal.kernel;

import org.jspecify.annotations.NullMarked;

/** Runs a loop on libGDX's render thread. */
@NullMarked
package io.gameloop.libgdx;

import org.jspecify.annotations.NullMarked;

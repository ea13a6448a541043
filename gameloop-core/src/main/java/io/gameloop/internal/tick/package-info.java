/** The lists that each phase runs through, and the calls into elements. */
@NullMarked
package io.gameloop.internal.tick;

import org.jspecify.annotations.NullMarked;

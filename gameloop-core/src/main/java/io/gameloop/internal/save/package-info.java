/** Implements {@code io.gameloop.tools}: captures, restores, recordings and replays. */
@NullMarked
package io.gameloop.internal.save;

import org.jspecify.annotations.NullMarked;

/** Coroutines, plugins and scenes in one small game. Start at {@code Crossroads}. */
@NullMarked
package io.gameloop.examples.crossroads;

import org.jspecify.annotations.NullMarked;

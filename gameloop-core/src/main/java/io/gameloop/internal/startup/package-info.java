/** How {@code io.gameloop.inject} reaches the engine's start-up path without its being API. */
@NullMarked
package io.gameloop.internal.startup;

import org.jspecify.annotations.NullMarked;

/**
 * Lets Guice supply a game's systems. Start with {@link io.gameloop.guice.GameLoopModule}; {@link
 * io.gameloop.guice.GameScopeModule} is for levels and {@link io.gameloop.guice.GameRoomModule} for
 * rooms.
 */
@NullMarked
package io.gameloop.guice;

import org.jspecify.annotations.NullMarked;

/**
 * Lets Dagger supply a game's systems. A component installs one of three modules: {@link
 * io.gameloop.dagger.GameLoopModule} at the root, {@link io.gameloop.dagger.GameScopeModule} in a
 * level that joins its parent's loop, or {@link io.gameloop.dagger.GameRoomModule} in a room that
 * owns one.
 */
@NullMarked
package io.gameloop.dagger;

import org.jspecify.annotations.NullMarked;

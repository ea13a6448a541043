/**
 * What all containers share. A game starts and closes through {@link
 * io.gameloop.inject.GameLoopStarter}, and a server keeps many in {@link
 * io.gameloop.inject.GameRooms}. To support another container, implement {@link
 * io.gameloop.inject.IGameContainer}.
 */
@NullMarked
package io.gameloop.inject;

import org.jspecify.annotations.NullMarked;

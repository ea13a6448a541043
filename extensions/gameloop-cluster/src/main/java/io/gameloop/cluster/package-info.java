/**
 * Spreads {@link io.gameloop.inject.GameRooms} over several machines, so that rooms outlive deploys
 * and crashes. Start with {@link io.gameloop.cluster.RoomCluster}.
 */
@NullMarked
package io.gameloop.cluster;

import org.jspecify.annotations.NullMarked;

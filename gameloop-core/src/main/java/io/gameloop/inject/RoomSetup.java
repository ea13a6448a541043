package io.gameloop.inject;

import static java.util.Objects.requireNonNull;

import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoopConfig;

/**
 * What {@link GameRooms} gives a room's container to be built from.
 *
 * @param id the room's id
 * @param config the settings for the room's loop, which are named after the id
 * @param adapter supplies the room's frames, usually from a shared pool
 */
public record RoomSetup(String id, GameLoopConfig config, IUpdateAdapter adapter) {
  /**
   * Checks that nothing is null.
   *
   * @param id the room's id
   * @param config the settings for the room's loop
   * @param adapter supplies the room's frames
   */
  public RoomSetup {
    requireNonNull(id, "id");
    requireNonNull(config, "config");
    requireNonNull(adapter, "adapter");
  }
}

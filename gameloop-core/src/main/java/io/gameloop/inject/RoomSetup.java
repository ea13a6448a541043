package io.gameloop.inject;

import static java.util.Objects.requireNonNull;

import io.gameloop.host.IUpdateAdapter;
import io.gameloop.internal.error.Checks;
import io.gameloop.internal.error.Text;
import io.gameloop.runtime.GameLoopConfig;

/**
 * What {@link GameRooms} gives a room's container to be built from. It is immutable, and may gain
 * methods.
 */
public final class RoomSetup {
  private final String id;
  private final GameLoopConfig config;
  private final IUpdateAdapter adapter;

  /**
   * Makes a setup by hand, as a test of one room does.
   *
   * @param id the room's id
   * @param config the settings for the room's loop
   * @param adapter supplies the room's frames
   * @throws IllegalArgumentException if the id is blank
   */
  public RoomSetup(String id, GameLoopConfig config, IUpdateAdapter adapter) {
    this.id = Checks.notBlank(id, "id");
    this.config = requireNonNull(config, "config");
    this.adapter = requireNonNull(adapter, "adapter");
  }

  /** {@return the room's id} */
  public String id() {
    return id;
  }

  /** {@return the settings for the room's loop, which {@code GameRooms} names after the id} */
  public GameLoopConfig config() {
    return config;
  }

  /** {@return what supplies the room's frames, usually from a shared pool} */
  public IUpdateAdapter adapter() {
    return adapter;
  }

  @Override
  public String toString() {
    return "RoomSetup " + Text.quote(id);
  }
}

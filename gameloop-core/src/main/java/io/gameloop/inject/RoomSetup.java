package io.gameloop.inject;

import static java.util.Objects.requireNonNull;

import io.gameloop.host.IUpdateAdapter;
import io.gameloop.internal.error.Checks;
import io.gameloop.internal.error.Text;
import io.gameloop.runtime.GameLoopConfig;

/**
 * The id, settings and adapter that {@link GameRooms} passes to the factory of a room's container.
 * It is immutable, and may gain methods.
 */
public final class RoomSetup {
  private final String id;
  private final GameLoopConfig config;
  private final IUpdateAdapter adapter;

  /**
   * Creates a setup directly, for example to test one room without {@link GameRooms}.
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

  /** {@return the adapter that supplies the room's frames, usually from a shared pool} */
  public IUpdateAdapter adapter() {
    return adapter;
  }

  @Override
  public String toString() {
    return "RoomSetup " + Text.quote(id);
  }
}

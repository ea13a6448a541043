package io.gameloop.guice;

import static java.util.Objects.requireNonNull;

import com.google.inject.AbstractModule;
import io.gameloop.inject.GameRooms;
import io.gameloop.inject.RoomSetup;

/**
 * A Guice module that makes a child injector a room of {@link GameRooms}. It installs {@link
 * GameLoopModule} and binds the {@link RoomSetup}, whose config and adapter override any others.
 * {@link GameLoopModule#rooms} and {@link GameLoopModule#room} install it for you. Prefer them,
 * because they also close the loop if the injector cannot be created.
 */
public final class GameRoomModule extends AbstractModule {
  private final RoomSetup setup;

  /**
   * Creates the module for one room.
   *
   * @param setup the setup that {@link GameRooms} passed to its factory
   */
  public GameRoomModule(RoomSetup setup) {
    this.setup = requireNonNull(setup, "setup");
  }

  @Override
  protected void configure() {
    install(new GameLoopModule());
    bind(RoomSetup.class).toInstance(setup);
  }
}

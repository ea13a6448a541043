package io.gameloop.guice;

import static java.util.Objects.requireNonNull;

import com.google.inject.AbstractModule;
import io.gameloop.inject.GameRooms;
import io.gameloop.inject.RoomSetup;

/**
 * Makes a child injector one of {@link GameRooms}. It installs {@link GameLoopModule} and binds the
 * {@link RoomSetup}, whose config and adapter win over any others. {@link GameLoopModule#rooms}
 * installs it for you; use it yourself where rooms differ in their modules.
 */
public final class GameRoomModule extends AbstractModule {
  private final RoomSetup setup;

  /**
   * Creates the module for one room.
   *
   * @param setup what {@link GameRooms} passed to its factory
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

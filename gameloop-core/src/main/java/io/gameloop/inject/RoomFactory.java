package io.gameloop.inject;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopException;
import io.gameloop.GameScope;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.internal.error.Text;
import io.gameloop.runtime.GameLoopConfig;
import java.util.function.Function;

/** Calls the application's factory for a room, and checks that the container can serve as one. */
record RoomFactory(
    IUpdateAdapter adapter,
    GameLoopConfig config,
    Function<? super RoomSetup, GameLoopStarter> application) {

  GameLoopStarter build(String id) {
    GameLoopStarter starter = callApplication(id);
    if (!starter.claimForRoom()) {
      // Left open, since it is the other room's.
      throw wronglyBuilt(id, "shares its loop with another room. Rooms need a parent with no loop");
    }
    if (starter.registry() instanceof GameScope) {
      starter.closeAndWait();
      throw wronglyBuilt(id, "joins a loop. Build it as a container that owns one");
    }
    if (!starter.hasAdapter()) {
      starter.closeAndWait();
      throw wronglyBuilt(id, "would run on a thread of its own. Bind RoomSetup.adapter() in it");
    }
    return starter;
  }

  static GameLoopException wronglyBuilt(String id, String problem) {
    return new GameLoopException(
        "The container of the room " + Text.quote(id) + " " + problem + ".");
  }

  private GameLoopStarter callApplication(String id) {
    try {
      RoomSetup setup = new RoomSetup(id, config.withName(id), adapter);
      return requireNonNull(application.apply(setup), "factory returned null");
    } catch (RuntimeException failure) {
      throw new GameLoopException(
          "The room " + Text.quote(id) + " could not be built: " + failure, failure);
    }
  }
}

package io.gameloop.cluster;

import io.gameloop.inject.RoomSetup;
import io.gameloop.runtime.GameLoop;
import jakarta.inject.Inject;
import java.util.function.Consumer;

/** A {@link Ledger} that any container can build. */
final class InjectedLedger extends Ledger {
  /** What the parent of the rooms supplies. */
  record Lobby(String node, Consumer<String> log) {}

  @Inject
  InjectedLedger(RoomSetup setup, GameLoop loop, Lobby lobby) {
    super(setup.id(), lobby.node(), loop, lobby.log());
  }
}

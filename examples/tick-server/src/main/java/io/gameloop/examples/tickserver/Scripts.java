package io.gameloop.examples.tickserver;

import io.gameloop.IUpdateable;
import jakarta.inject.Inject;

/** Runs each player's timers and scripts in turn, before anyone moves. */
final class Scripts implements IUpdateable {
  private final World world;

  @Inject
  Scripts(World world) {
    this.world = world;
  }

  @Override
  public void onUpdate() {
    for (Player player : world.players()) {
      player.scope.runDue();
    }
  }
}

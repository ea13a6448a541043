package io.gameloop.examples.tickserver;

import io.gameloop.IUpdateable;
import jakarta.inject.Inject;

/** Moves each player one tile a tick. */
final class Walking implements IUpdateable {
  private final World world;

  @Inject
  Walking(World world) {
    this.world = world;
  }

  @Override
  public void onUpdate() {
    for (Player player : world.players()) {
      Progress at = player.progress;
      int step = Integer.signum(player.destination - at.tile());
      player.progress = new Progress(at.tile() + step, at.ore(), at.gold());
    }
  }
}

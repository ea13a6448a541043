package io.gameloop.examples.tickserver;

import io.gameloop.IUpdateable;
import jakarta.inject.Inject;

/** Gives a player at the mine one ore a tick, until the bag is full. */
final class Mining implements IUpdateable {
  static final int MINE = 2;
  private static final int BAG = 3;

  private final World world;

  @Inject
  Mining(World world) {
    this.world = world;
  }

  @Override
  public void onUpdate() {
    for (Player player : world.players()) {
      Progress at = player.progress;
      if (at.tile() == MINE && at.ore() < BAG) {
        player.progress = new Progress(MINE, at.ore() + 1, at.gold());
      }
    }
  }
}

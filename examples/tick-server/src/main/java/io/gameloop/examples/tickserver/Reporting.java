package io.gameloop.examples.tickserver;

import io.gameloop.IUpdateable;
import jakarta.inject.Inject;

/** Tells each player what the tick changed. */
final class Reporting implements IUpdateable {
  private final World world;
  private final Clients clients;

  @Inject
  Reporting(World world, Clients clients) {
    this.world = world;
    this.clients = clients;
  }

  @Override
  public void onUpdate() {
    for (Player player : world.players()) {
      if (!player.progress.equals(player.reported)) {
        player.reported = player.progress;
        clients.tell(player.name, player.progress.toString());
      }
    }
  }
}

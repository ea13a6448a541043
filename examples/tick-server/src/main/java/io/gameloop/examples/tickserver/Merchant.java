package io.gameloop.examples.tickserver;

import io.gameloop.coroutine.Routine;
import io.gameloop.coroutine.ScriptContext;
import jakarta.inject.Inject;
import java.util.concurrent.CompletableFuture;

/** A dialogue, written as a script that awaits the player's choice. */
final class Merchant {
  private static final int PRICE = 5;

  private final Clients clients;

  @Inject
  Merchant(Clients clients) {
    this.clients = clients;
  }

  /** The script belongs to the player's scope, so it ends when the player leaves. */
  void talkTo(Player player) {
    if (player.choice != null) {
      clients.tell(player.name, "The merchant is waiting for your answer.");
      return;
    }
    player.scope.startCoroutine(Routine.script(co -> haggle(co, player)));
  }

  void hear(Player player, int option) {
    if (player.choice == null) {
      clients.tell(player.name, "Nobody asked you anything.");
    } else {
      player.choice.complete(option);
    }
  }

  private void haggle(ScriptContext co, Player player) {
    int option;
    do {
      clients.tell(player.name, "Merchant: " + PRICE + " gold for each ore. 1) Sell 2) No thanks");
      player.choice = new CompletableFuture<>();
      option = co.await(player.choice);
    } while (option != 1 && option != 2);
    player.choice = null;

    if (option == 1) {
      Progress had = player.progress;
      player.progress = new Progress(had.tile(), 0, had.gold() + had.ore() * PRICE);
    }
    clients.tell(player.name, option == 1 ? "Merchant: A pleasure." : "Merchant: Another time.");
  }
}

package io.gameloop.examples.tickserver;

import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameRegistry;
import io.gameloop.IGameStoppedListener;
import io.gameloop.ManualScope;
import io.gameloop.Transition;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Lets players in and out, and carries out what they ask. */
final class World implements IGameCommandHandler<Request>, IGameStoppedListener {
  private final IGameRegistry loop;
  private final Saves saves;
  private final Clients clients;
  private final Merchant merchant;

  // A player has a scope from the moment of joining, and is among the players once loaded.
  private final Map<String, ManualScope> scopes = new HashMap<>();
  private final Map<String, Player> players = new TreeMap<>();

  @Inject
  World(IGameRegistry loop, Saves saves, Clients clients, Merchant merchant) {
    this.loop = loop;
    this.saves = saves;
    this.clients = clients;
    this.merchant = merchant;
  }

  Collection<Player> players() {
    return players.values();
  }

  @Override
  public Class<Request> getCommandType() {
    return Request.class;
  }

  @Override
  public void handle(Request request) {
    String name = request.player();
    switch (request.verb()) {
      case JOIN -> join(name);
      case LEAVE -> leave(name);
      case WALK -> ifOnline(name, player -> player.destination = request.number());
      case TALK -> ifOnline(name, merchant::talkTo);
      case CHOOSE -> ifOnline(name, player -> merchant.hear(player, request.number()));
    }
  }

  @Override
  public void onStopGame(Transition transition) {
    List.copyOf(scopes.keySet()).forEach(this::leave);
    transition.waitFor(saves.whenIdle());
  }

  private void join(String name) {
    if (scopes.containsKey(name)) {
      clients.tell(name, "You have joined already.");
      return;
    }
    ManualScope scope = loop.openManualScope(name);
    scopes.put(name, scope);
    // A closed scope drops its tasks, so a late result cannot reach a player who has left.
    saves
        .load(name)
        .whenCompleteAsync(
            (progress, failure) -> {
              if (failure == null) {
                players.put(name, new Player(name, scope, progress));
                clients.tell(name, "Welcome. The mine is at tile " + Mining.MINE + ".");
              } else {
                clients.tell(name, "Your save could not be read: " + failure.getCause());
                leave(name);
              }
            },
            scope::execute);
  }

  private void leave(String name) {
    ManualScope scope = scopes.remove(name);
    if (scope == null) {
      clients.tell(name, "You are not online.");
      return;
    }
    scope.close();
    Player player = players.remove(name);
    if (player != null) {
      Progress last = player.progress;
      saves.save(
          name, last, failure -> clients.tell(name, "Could not save " + last + ": " + failure));
    }
    clients.tell(name, "Goodbye.");
  }

  private void ifOnline(String name, Consumer<Player> action) {
    Player player = players.get(name);
    if (player == null) {
      clients.tell(name, "You are not online.");
    } else {
      action.accept(player);
    }
  }
}

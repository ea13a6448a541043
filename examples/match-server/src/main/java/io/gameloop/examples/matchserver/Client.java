package io.gameloop.examples.matchserver;

import io.gameloop.Subscription;
import io.gameloop.cluster.RoomRef;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Links one connection to its match, on whichever node that runs now or later. */
final class Client {
  private static final Logger log = LoggerFactory.getLogger(Client.class);

  final String id = UUID.randomUUID().toString();
  final RateLimit rate = new RateLimit();
  final Connection connection;
  private final RoomRef room;
  private final Subscription events;

  Client(Connection connection, RoomRef room, String token) {
    this.connection = connection;
    this.room = room;
    // A node's calls to a room take effect in order, so none has to wait for the one before.
    events = room.subscribe(Event.class, this::hear);
    var opened = room.open();
    var joined = room.send(new Command.Join(id, token));
    onFailure(opened.thenCompose(open -> joined), this::refuse);
  }

  void send(Command command) {
    onFailure(room.send(command), failure -> connection.close(Refusals.UNAVAILABLE));
  }

  void leave() {
    events.close();
    room.send(new Command.Leave(id));
  }

  private void hear(Event event) {
    if (event instanceof Event.Update update) {
      Integer you = update.players().get(id);
      if (you != null) {
        connection.offer(new Connection.Message(you, update.state()));
      }
    } else if (event instanceof Event.Dismissed dismissed && dismissed.connection().equals(id)) {
      connection.close(Refusals.of(dismissed.reason()));
    }
  }

  private void refuse(Throwable failure) {
    // The match may be on another node, so its RoomLimitException arrives only as text.
    if (failure.toString().contains(" cannot open: the maximum of ")) {
      connection.close(Refusals.SERVER_FULL);
    } else {
      log.warn("A player could not join the match {}: {}", room.id(), failure.getMessage());
      connection.close(Refusals.UNAVAILABLE);
    }
  }

  private static void onFailure(CompletableFuture<Void> call, Consumer<Throwable> action) {
    call.exceptionally(
        failure -> {
          action.accept(failure);
          return null;
        });
  }
}

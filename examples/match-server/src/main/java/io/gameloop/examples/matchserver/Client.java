package io.gameloop.examples.matchserver;

import io.gameloop.Subscription;
import io.gameloop.runtime.GameLoop;
import java.util.UUID;

/** Links one connection to its match. */
final class Client {
  final String id = UUID.randomUUID().toString();
  final RateLimit rate = new RateLimit();
  final Connection connection;
  private final GameLoop room;
  private final Subscription events;

  Client(Connection connection, GameLoop room, String token) {
    this.connection = connection;
    this.room = room;
    events = room.subscribe(Event.class, this::hear);
    send(new Command.Join(id, token));
  }

  void send(Command command) {
    if (!room.send(command)) {
      connection.close(Refusals.UNAVAILABLE);
    }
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
}

package io.gameloop.examples.tickserver;

/** Where messages to players go. A real server would queue them on each player's connection. */
interface Clients {
  void print(String line);

  default void tell(String player, String message) {
    print("[" + player + "] " + message);
  }
}

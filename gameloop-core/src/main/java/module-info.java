/** A game loop that calls systems by game state, channel and order. */
module io.gameloop {
  requires transitive jakarta.inject;
  requires transitive org.jspecify;
  requires static java.logging;
  requires static java.management;
  requires static jdk.jfr;

  exports io.gameloop;
  exports io.gameloop.coroutine;
  exports io.gameloop.diagnostics;
  exports io.gameloop.engine;
  exports io.gameloop.host;
  exports io.gameloop.inject;
  exports io.gameloop.runtime;
  exports io.gameloop.tools;
}

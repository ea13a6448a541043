/** A live web page that shows and controls a loop, or all rooms of a server. */
module io.gameloop.debugger {
  requires transitive io.gameloop;
  requires java.logging;
  requires jdk.httpserver;
  requires static io.gameloop.save;

  exports io.gameloop.debugger;
}

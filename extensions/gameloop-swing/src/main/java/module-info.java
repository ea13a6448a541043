/** Runs a loop on Swing's event thread. */
module io.gameloop.swing {
  requires transitive io.gameloop;
  requires transitive java.desktop;

  exports io.gameloop.swing;
}

/** Runs a loop on the JavaFX application thread. */
module io.gameloop.javafx {
  requires transitive io.gameloop;
  requires transitive javafx.graphics;

  exports io.gameloop.javafx;
}

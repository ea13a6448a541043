open module com.example.game {
  requires transitive io.gameloop;
  requires transitive jakarta.inject;

  exports com.example.game;
}

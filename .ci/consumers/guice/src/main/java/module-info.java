module com.example.guice {
  requires com.example.game;
  requires io.gameloop.guice;
}

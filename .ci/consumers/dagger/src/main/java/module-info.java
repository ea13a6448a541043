module com.example.dagger {
  requires com.example.game;
  requires io.gameloop.dagger;
}

module com.example.javafx {
  requires com.example.game;
  requires io.gameloop.javafx;
}

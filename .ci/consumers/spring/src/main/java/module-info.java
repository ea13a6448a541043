open module com.example.spring {
  requires com.example.game;
  requires io.gameloop.spring;
  requires spring.beans;
  requires spring.context;
  requires spring.core;
}

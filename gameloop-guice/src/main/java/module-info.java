/** Lets Guice supply a game's systems, levels and rooms. */
@SuppressWarnings("requires-transitive-automatic") // Guice has no descriptor, but a fixed name.
module io.gameloop.guice {
  requires transitive com.google.guice;
  requires transitive io.gameloop;
  requires com.google.common;

  exports io.gameloop.guice;

  opens io.gameloop.guice to
      com.google.guice;
}

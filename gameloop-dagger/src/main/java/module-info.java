/** Lets Dagger supply a game's systems, levels and rooms. */
@SuppressWarnings("requires-transitive-automatic") // Dagger has no descriptor, but a fixed name.
module io.gameloop.dagger {
  requires transitive dagger;
  requires transitive io.gameloop;
  requires transitive javax.inject;

  exports io.gameloop.dagger;
}

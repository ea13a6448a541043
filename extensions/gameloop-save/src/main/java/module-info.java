/** Saves, restores, records and replays a game. */
module io.gameloop.save {
  requires transitive io.gameloop;
  requires transitive com.fasterxml.jackson.databind;
  requires com.fasterxml.jackson.datatype.jdk8;
  requires com.fasterxml.jackson.datatype.jsr310;

  exports io.gameloop.save;
}

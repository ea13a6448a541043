module com.example.save {
  requires io.gameloop.save;

  opens com.example.save to
      com.fasterxml.jackson.databind;
}

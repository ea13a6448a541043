package sample;

import io.gameloop.GameSystem;
import jakarta.inject.Inject;

@CaveScoped
@GameSystem
final class Bats extends Ticker {
  @Inject
  Bats() {}
}

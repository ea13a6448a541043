package sample;

import io.gameloop.GameSystem;
import io.gameloop.dagger.LevelScoped;
import jakarta.inject.Inject;

@LevelScoped
@GameSystem
final class Weather extends Ticker {
  @Inject
  Weather() {}
}

package app;

import io.gameloop.GameSystem;
import io.gameloop.IUpdateable;
import io.gameloop.dagger.LevelScoped;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;

@GameSystem
abstract class Ticker implements IUpdateable {
  static final List<String> TICKS = new ArrayList<>();

  @Override
  public void onUpdate() {
    TICKS.add(getClass().getSimpleName());
  }

  @javax.inject.Singleton
  static final class Hud extends Ticker {
    @Inject
    Hud() {}
  }

  @jakarta.inject.Singleton
  static final class Radar extends Ticker {
    @jakarta.inject.Inject
    Radar() {}
  }

  @LevelScoped
  static final class Bats extends Ticker {
    @Inject
    Bats() {}
  }
}

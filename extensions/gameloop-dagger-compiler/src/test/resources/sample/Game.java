package sample;

import dagger.BindsInstance;
import dagger.Component;
import io.gameloop.GameSystem;
import io.gameloop.dagger.GameLoopComponent;
import io.gameloop.dagger.GameLoopModule;
import io.gameloop.host.IUpdateAdapter;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;

@Singleton
@Component(modules = {GameLoopModule.class, Systems.class})
interface Game extends GameLoopComponent {
  Cave cave();

  @Component.Factory
  interface Factory {
    Game create(@BindsInstance IUpdateAdapter adapter);
  }

  @Singleton
  @GameSystem
  final class Hud extends Ticker {
    @Inject
    Hud() {}
  }
}

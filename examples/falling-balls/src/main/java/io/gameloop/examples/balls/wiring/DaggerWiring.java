package io.gameloop.examples.balls.wiring;

import dagger.Binds;
import dagger.BindsInstance;
import dagger.Component;
import dagger.Module;
import dagger.Provides;
import dagger.multibindings.IntoSet;
import io.gameloop.IGameElement;
import io.gameloop.dagger.GameLoopComponent;
import io.gameloop.dagger.GameLoopModule;
import io.gameloop.examples.balls.Arena;
import io.gameloop.examples.balls.Collisions;
import io.gameloop.examples.balls.Controls;
import io.gameloop.examples.balls.FallingBalls;
import io.gameloop.examples.balls.Hud;
import io.gameloop.examples.balls.Paddle;
import io.gameloop.examples.balls.RoundTimer;
import io.gameloop.examples.balls.Score;
import io.gameloop.examples.balls.SeededRandom;
import io.gameloop.examples.balls.Spawner;
import io.gameloop.examples.balls.Trace;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoopConfig;
import jakarta.inject.Singleton;

final class DaggerWiring {
  @Singleton
  @Component(modules = {GameLoopModule.class, Systems.class})
  interface Game extends GameLoopComponent {
    FallingBalls game();

    @Component.Factory
    interface Factory {
      Game create(
          @BindsInstance GameLoopConfig config,
          @BindsInstance IUpdateAdapter adapter,
          @BindsInstance SeededRandom random);
    }
  }

  @Module
  interface Systems {
    @Binds
    @IntoSet
    IGameElement arena(Arena system);

    @Binds
    @IntoSet
    IGameElement spawner(Spawner system);

    @Binds
    @IntoSet
    IGameElement paddle(Paddle system);

    @Binds
    @IntoSet
    IGameElement collisions(Collisions system);

    @Binds
    @IntoSet
    IGameElement score(Score system);

    @Binds
    @IntoSet
    IGameElement roundTimer(RoundTimer system);

    @Binds
    @IntoSet
    IGameElement hud(Hud system);

    @Binds
    @IntoSet
    IGameElement trace(Trace system);

    /** Dagger does not read a record's constructor. */
    @Provides
    static FallingBalls game(
        Controls controls, Paddle paddle, Arena arena, Spawner spawner, Hud hud, Trace trace) {
      return new FallingBalls(controls, paddle, arena, spawner, hud, trace);
    }
  }

  private DaggerWiring() {}

  static WiredGame open(Settings settings) {
    Game component =
        DaggerDaggerWiring_Game.factory()
            .create(settings.config(), settings.adapter(), new SeededRandom(settings.seed()));
    GameLoopStarter starter = component.starter().start();
    return new WiredGame(component.loop(), component.game(), starter::close);
  }
}

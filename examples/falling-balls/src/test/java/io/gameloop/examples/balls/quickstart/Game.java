package io.gameloop.examples.balls.quickstart;

import dagger.Binds;
import dagger.Component;
import dagger.Module;
import dagger.multibindings.IntoSet;
import io.gameloop.IGameElement;
import io.gameloop.dagger.GameLoopComponent;
import io.gameloop.dagger.GameLoopModule;
import jakarta.inject.Singleton;

@Singleton
@Component(modules = {GameLoopModule.class, Game.Systems.class})
interface Game extends GameLoopComponent {
  @Module
  interface Systems {
    @Binds
    @IntoSet
    IGameElement fuse(Fuse system);
  }
}

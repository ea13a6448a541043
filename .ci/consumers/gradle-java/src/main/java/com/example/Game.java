package com.example;

import dagger.BindsInstance;
import dagger.Component;
import io.gameloop.dagger.GameLoopComponent;
import io.gameloop.dagger.GameLoopModule;
import io.gameloop.host.IUpdateAdapter;
import jakarta.inject.Singleton;

@Singleton
@Component(modules = {GameLoopModule.class, GameSystems.class})
interface Game extends GameLoopComponent {
  @Component.Factory
  interface Factory {
    Game create(@BindsInstance IUpdateAdapter adapter);
  }
}

package io.gameloop.benchmarks.containers;

import dagger.BindsInstance;
import dagger.Component;
import io.gameloop.dagger.GameLoopComponent;
import io.gameloop.dagger.GameLoopModule;
import io.gameloop.host.IUpdateAdapter;
import jakarta.inject.Singleton;

@Singleton
@Component(modules = {GameLoopModule.class, InjectedSystems.Bindings.class})
interface GameComponent extends GameLoopComponent {
  @Component.Factory
  interface Factory {
    GameComponent create(@BindsInstance IUpdateAdapter adapter);
  }
}

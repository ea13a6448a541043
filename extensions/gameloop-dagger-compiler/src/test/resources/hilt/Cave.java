package app;

import dagger.Subcomponent;
import io.gameloop.dagger.GameScopeComponent;
import io.gameloop.dagger.GameScopeModule;
import io.gameloop.dagger.LevelScoped;

@LevelScoped
@Subcomponent(modules = {GameScopeModule.class, LevelSystems.class})
interface Cave extends GameScopeComponent {
  @Subcomponent.Factory
  interface Factory {
    Cave create();
  }
}
